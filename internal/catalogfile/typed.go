package catalogfile

import "strconv"

// ReadMinutes reads a length as it is read in a cell: "45", "1,5 h" or "1:30".
func ReadMinutes(typed string) (minutes int32, ok bool) {
	column := csvVocabulary().byHeading[headingKey("services.durationMin")][0]
	read, err := strconv.ParseInt(column.plain(typed), 10, 32)
	return int32(read), err == nil
}

// ReadStarts reads one day's class times as they are read in a cell: "9, 18.30"
// or "6 pm". What it cannot read it passes on, for [Accept] to refuse.
func ReadStarts(typed string) []string {
	return csvVocabulary().byHeading[headingKey("services.classes.mon")][0].items(typed)
}
