package catalogfile_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func wantRoundTrip(t *testing.T, want []*directoryv1.Business) {
	t.Helper()
	for _, format := range []catalogfile.Format{catalogfile.YAML, catalogfile.JSON, catalogfile.CSV} {
		var written strings.Builder
		testbed.Must(t, catalogfile.Write(&written, format, want))
		got, err := load(t, written.String())
		if diff := cmp.Diff(want, got, protocmp.Transform(), cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Errorf("%v\n%s\n%s", err, diff, &written)
		}
	}
}

func TestWhatIsWrittenReadsBackEqual(t *testing.T) {
	t.Parallel()
	wantRoundTrip(t, nil)
	businesses, err := load(t, salon+"    noticeMin: 0\n    sample: false\n    staff: [{id: null-, name: A, hours: {}}]")
	testbed.Must(t, err)
	for _, name := range []string{
		`Salon "Ola", Łódź`, "O'Hara & <Syn>", "no", "null", "~", "1e3", "007", "2027-05-04", "<<", "- a", "a: b # c", "*a", `a\n`,
		"a\ufeffb", strings.Repeat("długa nazwa ", 9) + "😀",
	} {
		businesses[0].Name = name
		wantRoundTrip(t, businesses)
	}
}

func TestYAMLIsWrittenWithoutWhatIsUnset(t *testing.T) {
	t.Parallel()
	var written bytes.Buffer
	testbed.Must(t, catalogfile.Write(&written, catalogfile.YAML, []*directoryv1.Business{{
		Id: "no", Name: "Żuraw", Closed: []string{}, Hours: &directoryv1.Hours{Mon: []string{"09:00-17:00"}}, NoticeMin: new(int32(0)),
	}}))
	want := "businesses:\n- id: \"no\"\n  name: Żuraw\n  hours:\n    mon: [\"09:00-17:00\"]\n  noticeMin: 0\n"
	if diff := cmp.Diff(want, written.String()); diff != "" {
		t.Error(diff)
	}
}

func FuzzWhatIsAcceptedCanBidAndBeExported(f *testing.F) {
	f.Add(salon)
	f.Add("x-a: &a {id: a, name: A}\n" + salon + "    timezone: UTC\n    staff: [{<<: *a, services: cut, hours: {sat: 22:00-02:00}}]")
	f.Add(`{"businesses":[{"id":"a","name":"A","town":"B","hours":{},"services":[{"id":"a","name":"A","trade":"vet","durationMin":5,"price":1}]}]}`)
	f.Fuzz(func(t *testing.T, source string) {
		businesses, err := load(t, source)
		if err != nil {
			return
		}
		for _, business := range businesses {
			_, err := replica.NewBusiness(business)
			testbed.Must(t, err)
		}
		wantRoundTrip(t, businesses)
	})
}
