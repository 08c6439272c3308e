package schedule_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/domain/schedule"
)

func TestHoursAreReadAsPeopleMeanThem(t *testing.T) {
	t.Parallel()
	for want, texts := range map[string][]string{
		"[09:00-17:00]":             {"9-5", "9am-5pm", "9 A.M. to 5 p.m.", "9-5pm", "9am-5", "od 9 do 17", "9:00-5:00", "900-1700", " 9\u00a0—\u00a017 "},
		"[09:30-17:00]":             {"9.30-17", "9:30-5"},
		"[09:00-13:00 14:00-18:00]": {"9–13, 14–18", "9-1, 2-6", "9-13 i 14-18", "9-13;14-18", "9-13 14-18"},
		"[14:00-18:00 09:00-12:00]": {"14-18, 9-12"},
		"[08:00-12:00]":             {"8-12"},
		"[08:00-20:00]":             {"8-8"},
		"[12:00-20:00]":             {"12-8", "12pm-8pm", "12-8pm"},
		"[14:00-18:00]":             {"2-6pm"},
		"[18:00-24:00]":             {"18-24", "18-0", "6pm-12am"},
		"[22:00-02:00]":             {"22:00-02:00", "22-2", "10pm-2am", "10pm-2"},
		"[09:00-05:00]":             {"09:00-05:00"},
		"[00:00-24:00]":             {"0-24", "0-0", "całą dobę", "24h"},
		"[]":                        {"", "nieczynne", "Zamknięte", "closed", "–"},
	} {
		for _, text := range texts {
			if got, err := schedule.ReadShifts(text); err != nil || fmt.Sprint(got) != want {
				t.Errorf("%q: got %v, %v; want %s", text, got, err, want)
			}
		}
	}
}

func TestHoursWithTwoMeaningsAreAskedAbout(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"2-6": "14:00-18:00 02:00-06:00", "14-6": "14:00-18:00 14:00-06:00",
		"09-05": "09:00-17:00 09:00-05:00", "8-9pm": "20:00-21:00 08:00-21:00",
	} {
		_, err := schedule.ReadShifts(text)
		doubt, ok := errors.AsType[*schedule.AmbiguousError](err)
		if !ok || fmt.Sprint(doubt.Either, doubt.Or) != want {
			t.Errorf("%q: got %v, want a choice of %s", text, err, want)
		}
	}
}

func TestWhatIsNotHoursIsRefused(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"9", "9-", "9-25", "9:75-17", "9-17pm", "17-17", "24-3", "9-17 lub później", "9-139-17", strings.Repeat("9-17,", 100)} {
		if got, err := schedule.ReadShifts(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestEveryWrittenShiftKeepsItsMeaning(t *testing.T) {
	t.Parallel()
	for opens := schedule.Clock(0); opens < schedule.EndOfDay; opens += 30 {
		for length := schedule.Clock(30); length < schedule.EndOfDay; length += 30 {
			want := []schedule.Shift{{Open: opens, Close: opens + length}}
			if got, err := schedule.ReadShifts(want[0].String()); !slices.Equal(got, want) {
				t.Errorf("%v: got %v, %v", want, got, err)
			}
		}
	}
}

func FuzzReadShifts(f *testing.F) {
	for _, seed := range []string{"9-5", "9am-5pm", "od 9.30 do 13 i 14–18", "22:00-02:00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		shifts, _ := schedule.ReadShifts(text)
		for _, shift := range shifts {
			if again, err := schedule.ParseShift(shift.String()); again != shift {
				t.Errorf("%q gave %v, which a catalogue reads as %v, %v", text, shift, again, err)
			}
		}
	})
}
