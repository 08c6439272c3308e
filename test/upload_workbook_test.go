package test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestALongPriceListIsUploadedFromAWorkbook(t *testing.T) {
	t.Parallel()
	const lines = 150
	book := excelize.NewFile()
	testbed.Must(t, book.SetSheetRow("Sheet1", "A1", &[]any{"Kategoria", "Usługa", "Czas", "Cena"}))
	for i := range lines {
		line := []any{fmt.Sprint("Grupa ", i/15), fmt.Sprint("Koloryzacja ", i), 45, 100.5 + float64(i)}
		testbed.Must(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+2), &line))
	}
	file, err := book.WriteToBuffer()
	testbed.Must(t, err)

	ola := startHub(t, salon("a", nil)).owner("a")
	preview := ola.sendParts(uploadPrices, file.String()).ok()
	mentions(t, preview.body, "Zapisz 150 usług", `!id="faulty"`)
	list := ola.sendBack(uploadPrices, preview).ok().body
	mentions(t, list, "Zapisano", "Grupa 9", "249,50")
	testbed.Same(t, "services", strings.Count(list, `/edit"`), lines+1)
}
