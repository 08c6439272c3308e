package catalogfile

import (
	"strings"
	"testing"
)

func TestACellsHoursAreReadAsInThePanel(t *testing.T) {
	t.Parallel()
	for cell, want := range map[string]string{
		"9-5": "09:00-17:00", "9am-5pm": "09:00-17:00", "od 9 do 17": "09:00-17:00", "9-1, 2-6": "09:00-13:00 14:00-18:00",
		"22:00-02:00": "22:00-02:00", "2:00-6:00, 9-17": "02:00-06:00 09:00-17:00", "2-6": "2-6", "nieczynne": "",
	} {
		if got := strings.Join(plainPeriods(cell), " "); got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}
