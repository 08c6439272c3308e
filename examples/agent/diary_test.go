package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestRepeatedAndLateCallsKeepTheDiaryRight(t *testing.T) {
	t.Parallel()
	d, began := newDiary(time.UTC), time.Date(2030, 1, 7, 6, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		what   string
		minute int
		answer step
		hold   string
		want   int
	}{
		{"a hold", 0, d.hold, "a", 200},
		{"its repeat", 1, d.hold, "a", 200},
		{"a rival", 1, d.hold, "b", 409},
		{"an unknown confirm", 1, d.confirm, "b", 409},
		{"a lapsed confirm", 5, d.confirm, "a", 409},
		{"a lapsed hold's repeat", 5, d.hold, "a", 409},
		{"an unknown cancel", 5, d.cancel, "c", 200},
		{"the hold that it overtook", 5, d.hold, "c", 409},
		{"a hold of the lapsed slot", 5, d.hold, "d", 200},
		{"its confirm", 6, d.confirm, "d", 200},
		{"a late repeat", 20, d.confirm, "d", 200},
		{"a rival of the booking", 20, d.hold, "e", 409},
		{"a cancel", 21, d.cancel, "d", 200},
		{"a confirm after it", 21, d.confirm, "d", 409},
		{"a hold of the freed slot", 21, d.hold, "f", 200},
	} {
		now := began.Add(time.Duration(c.minute) * time.Minute)
		asked := call{Hold: c.hold, Ref: "2030-01-07T09:00:00Z", ExpiresAt: now.Add(5 * time.Minute).UnixMilli()}
		if got, _ := c.answer(asked, now); got != c.want {
			t.Errorf("%s: got %d, want %d", c.what, got, c.want)
		}
	}
}

func TestOffersFollowTheIntent(t *testing.T) {
	t.Parallel()
	const counter = `}, "counter": {"ref": "2030-01-07T15:00:00Z", "targetPrice": {"amount": %q}`
	for asked, want := range map[string]string{
		`, "timeTo": "12:00"`:                           "07 11 150.00",
		`, "timeFrom": "16:00", "dateTo": "2030-01-08"`: "07 16 150.00,08 16 150.00",
		`, "timeFrom": "14:00", "time": "15:40"`:        "07 16 150.00,07 15 150.00,07 14 150.00",
		`, "timeFrom": "22:00", "timeTo": "02:00"`:      "",
		fmt.Sprintf(counter, "135.50"):                  "07 15 135.50",
		fmt.Sprintf(counter, "50.00"):                   "07 15 120.00",
	} {
		var c call
		if err := json.Unmarshal([]byte(`{"intent": {"trade": "mechanic", "date": "2030-01-07"`+asked+`}}`), &c); err != nil {
			t.Fatal(err)
		}
		_, body := newDiary(time.UTC).bid(c, time.Date(2030, 1, 7, 10, 30, 0, 0, time.UTC))
		var got []string
		for _, o := range body.(map[string]any)["offers"].([]offer) {
			got = append(got, o.Start.Format("02 15 ")+o.Price.Amount)
		}
		if strings.Join(got, ",") != want {
			t.Errorf("%s: got %q, want %q", asked, got, want)
		}
	}
}
