package form

import "strings"

// CleanLines is [Clean] for a textarea. A browser counts a line break as one character, but sends it as two.
func CleanLines(typed string) string { return Clean(strings.ReplaceAll(typed, "\r\n", "\n")) }
