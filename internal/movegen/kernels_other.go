//go:build !amd64 || purego

package movegen

import "example.com/bestmove/internal/lexicon"

// Path names the code that searches on this processor: "avx2" or "go".
func Path() string { return "go" }

func scanLane(l *lane, empty, anchors uint64, rack *summary, floor lead, leads *[laneLeads]lead) int {
	return scanLaneGo(l, empty, anchors, rack, floor, leads)
}

func keepBetween(leads []lead, floor, ceiling lead) (kept int, top lead) {
	return keepBetweenGo(leads, floor, ceiling)
}

func mergeProfiles(parts []part, profiles []lexicon.Profile, merged *lexicon.Profile, most *[4]worth) {
	mergeProfilesGo(parts, profiles, merged, most)
}

func prefetchProfiles([]part, []lexicon.Profile) {}
