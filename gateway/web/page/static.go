package page

import (
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
)

// Static lists a handler for the GET and HEAD of each static file, by its
// path. Call it after the last Load.
func (s *Shell) Static() map[string]http.HandlerFunc {
	handlers := map[string]http.HandlerFunc{}
	for name, file := range s.static {
		handlers["/static/"+name] = func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Query().Get("v") == file.hash {
				file.Serve(w, r, "public, max-age=31536000, immutable")
			} else {
				file.Serve(w, r, "no-cache")
			}
		}
	}
	handlers["/favicon.ico"] = handlers["/static/favicon.svg"]
	return handlers
}

func (s *Shell) addStatic(files fs.FS) error {
	paths, _ := fs.Glob(files, "static/*") // the pattern is well formed
	for _, file := range paths {
		body, err := fs.ReadFile(files, file)
		if err != nil {
			return err
		}
		name := path.Base(file)
		if s.static[name] != nil {
			return fmt.Errorf("page: two packages have %s", file)
		}
		s.static[name] = NewDocument(mime.TypeByExtension(path.Ext(name)), body)
	}
	return nil
}

func (s *Shell) staticURL(name string) (string, error) {
	file := s.static[name]
	if file == nil {
		return "", fmt.Errorf("page: no static file %q", name)
	}
	return "/static/" + name + "?v=" + file.hash, nil
}
