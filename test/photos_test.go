package test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"mime/multipart"
	"net/http"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

const heicHeader = "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"

// photoFile is a JPEG of one colour, which differs with its width.
func photoFile(t *testing.T, width int) string {
	t.Helper()
	canvas := image.NewRGBA(image.Rect(0, 0, width, 300))
	draw.Draw(canvas, canvas.Bounds(), image.NewUniform(color.RGBA{byte(width % 256), 140, 160, 255}), image.Point{}, draw.Src)
	var file bytes.Buffer
	testbed.Must(t, jpeg.Encode(&file, canvas, nil))
	return file.String()
}

// addPhotos posts files as a browser without scripts does. They are named 1.jpg, 2.jpg and so on.
func (v visitor) addPhotos(files ...string) reply {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for i, file := range files {
		part, err := parts.CreateFormFile("photos", fmt.Sprintf("%d.jpg", i+1))
		testbed.Must(v.hub.t, err)
		fmt.Fprint(part, file)
	}
	testbed.Must(v.hub.t, parts.Close())
	v.header = v.header.Clone()
	v.header.Set("Content-Type", parts.FormDataContentType())
	return v.request(http.MethodPost, "/panel/photos", body.String())
}

func (v visitor) photoIDs() (found []string) {
	for _, match := range regexp.MustCompile(`id="photo-(\w+)"`).FindAllStringSubmatch(v.page("/panel/photos").ok().body, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestAPhotoIsServedUntilItIsRemovedOrItsBusinessSuspended(t *testing.T) {
	t.Parallel()
	h := newHub(t, settings{"CATALOG": catalogOf(t, salon("a", nil)), "BUDGET_PHOTOS": "4/1h", "BUDGET_REQUESTS": "3/1h"}).start()
	owner, first := h.owner("a"), photoFile(t, 400)
	answer := owner.addPhotos(first, heicHeader, first, photoFile(t, 800), photoFile(t, 200))
	mentions(t, answer.body, "2.jpg: To zdjęcie jest w formacie HEIC", "5.jpg: Dodajesz bardzo dużo", "!3.jpg")
	photos := owner.photoIDs()
	testbed.Same(t, "photos", len(photos), 2)

	v := h.visitor()
	v.page("/photos/" + photos[1] + ".jpg").ok()
	small := v.page("/photos/" + photos[1] + "-small.jpg").ok()
	size, err := jpeg.DecodeConfig(bytes.NewReader([]byte(small.body)))
	testbed.Must(t, err)
	testbed.Same(t, "the smaller width", size.Width, 640)
	testbed.Same(t, "caching", small.header.Get("Cache-Control"), "public, max-age=86400")
	v.header.Set("If-None-Match", small.header.Get("ETag"))
	testbed.Same(t, "a cached one", v.page("/photos/"+photos[1]+"-small.jpg").status, http.StatusNotModified)
	v.page("/firma/a").ok() // the photos have spent nothing of what a page needs

	owner.submit("/panel/photos", "remove", photos[1])
	testbed.Same(t, "a removed one", h.visitor().page("/photos/"+photos[1]+".jpg").status, http.StatusNotFound)
	h.output("suspend", "a")
	testbed.Same(t, "a suspended business's", h.visitor().page("/photos/"+photos[0]+".jpg").status, http.StatusNotFound)
	owner.page("/panel/photos/" + photos[0] + "-small.jpg").ok()
}

func TestTheOperatorRemovesOnePhotoOfASuspendedBusiness(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	owner, operator := h.owner("a"), h.operator()
	owner.addPhotos(photoFile(t, 400), photoFile(t, 200))
	photos := owner.photoIDs()
	h.output("suspend", "a")
	picture := "/operator/photos/" + photos[0] + "?of=a"
	mentions(t, operator.page("/operator/photos?of=a").ok().body, picture)
	testbed.Same(t, "the picture's type", operator.page(picture).ok().header.Get("Content-Type"), "image/jpeg")
	testbed.Same(t, "a visitor's look", h.visitor().page(picture).status, http.StatusUnauthorized)

	removal := []string{"of", "a", "id", photos[0]}
	testbed.Same(t, "a visitor's removal", h.visitor().submit("/operator/photos", removal...).status, http.StatusUnauthorized)
	operator.submit("/operator/photos", removal...)
	testbed.Same(t, "photos", owner.photoIDs(), photos[1:])
}

func TestAnOwnerAddsCaptionsAndOrdersPhotos(t *testing.T) {
	t.Parallel()
	h := startHub(t, salon("a", nil))
	folder := folderWith(t, map[string]string{"a.jpg": photoFile(t, 400), "b.heic": heicHeader, "c.jpg": photoFile(t, 230)})
	b := openBrowser(t)
	b.signIn(h, "a")
	b.visit(h.origin() + "/panel/photos")
	paths, err := filepath.Glob(filepath.Join(folder, "*"))
	testbed.Must(t, err)
	inBrowser(b, "choosing files", chromedp.SetUploadFiles(chromedp.CSS("#files"), paths))
	b.waitFor("Dodano 2/3")
	mentions(t, b.text("#problems"), "b.heic", "HEIC")
	b.shoot("photos")

	b.fill("li:last-child [name^=caption]", "<b>Wejście</b>")
	b.click("li:last-child [name=move]")
	b.on("li:target", "element.id")
	testbed.Same(t, "the main photo's caption", b.value("li:first-child [name^=caption]"), "<b>Wejście</b>")
	b.click("li:last-child summary")
	b.click("li:last-child [name=remove]")
	b.waitFor("Na stronie (1 z 20)")

	b.visit(h.output("invite", "--operator"))
	b.click("main button")
	b.click(`a[href="/operator/businesses"]`)
	b.click(`a[href="/operator/photos?of=a"]`)
	b.click("summary")
	b.shoot("photos-operator")
	b.click("details button")
	b.waitFor("Ta firma nie ma zdjęć")
}
