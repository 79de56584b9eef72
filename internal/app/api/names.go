package api

import (
	"reflect"

	"example.com/bestmove/solve"
)

// maxName is in characters. A file's name goes into each of its warnings, so a long one would multiply.
const maxName = 120

func clip(name string) string {
	if letters := []rune(name); len(letters) > maxName {
		return string(letters[:maxName-1]) + "…"
	}
	return name
}

// clipNames clips the name of every file in a request, so that no route can forget to.
func clipNames(part reflect.Value) {
	switch part = reflect.Indirect(part); {
	case !part.IsValid():
	case part.Type() == reflect.TypeFor[solve.File]():
		name := part.FieldByName("Name")
		name.SetString(clip(name.String()))
	case part.Kind() == reflect.Struct:
		for i := range part.NumField() {
			if field := part.Type().Field(i); field.IsExported() || field.Anonymous {
				clipNames(part.Field(i))
			}
		}
	case part.Kind() == reflect.Slice && part.Type() != reflect.TypeFor[[]byte]():
		for i := range part.Len() {
			clipNames(part.Index(i))
		}
	}
}
