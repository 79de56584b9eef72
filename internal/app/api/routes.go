package api

// routes is all that can be asked, by name. docs/web.md describes each.
var routes = map[string]Route{
	"catalogue":      {answer: (*Service).catalogue},
	"words":          {answer: (*Service).upload, MaxBody: maxUpload},
	"read":           takesJSON((*Service).read).upTo(maxPictureRequest),
	"position":       takesJSON((*Service).position),
	"table":          takesJSON((*Service).table),
	"opponent":       takesJSON((*Service).opponent),
	"moves":          takesJSON((*Service).moves),
	"best":           takesJSON((*Service).best),
	"win":            takesJSON((*Service).win),
	"replies":        takesJSON((*Service).replies),
	"review":         takesJSON((*Service).review),
	"find":           takesJSON((*Service).find),
	"dice/advice":    takesJSON((*Service).advice),
	"dice/game":      takesJSON((*Service).diceGame),
	"dice/hint":      takesJSON((*Service).diceHint),
	"dice/review":    takesJSON((*Service).diceReview),
	"dice/foresight": takesJSON((*Service).foresight),
}
