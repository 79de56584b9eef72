//go:build amd64 && !purego

package movegen

import (
	"golang.org/x/sys/cpu"

	"example.com/bestmove/internal/lexicon"
)

//go:generate go run -C ../asmgen ./movegen -out ../movegen/kernels_amd64.s

var vectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

// Path names the code that searches on this processor: "avx2" or "go".
func Path() string {
	if vectors {
		return "avx2"
	}
	return "go"
}

func scanLane(l *lane, empty, anchors uint64, rack *summary, floor lead, leads *[laneLeads]lead) int {
	if vectors {
		return scanLaneAVX2(l, empty, anchors, rack, floor, leads)
	}
	return scanLaneGo(l, empty, anchors, rack, floor, leads)
}

func keepBetween(leads []lead, floor, ceiling lead) (kept int, top lead) {
	if vectors {
		_ = leads[:len(leads)+vectorLeads] // the room that the vector code needs
		return keepBetweenAVX2(leads, floor, ceiling)
	}
	return keepBetweenGo(leads, floor, ceiling)
}

func mergeProfiles(parts []part, profiles []lexicon.Profile, merged *lexicon.Profile, most *[4]worth) {
	if vectors {
		mergeProfilesAVX2(parts, &profiles[0], merged, most)
	} else {
		mergeProfilesGo(parts, profiles, merged, most)
	}
}

func prefetchProfiles(parts []part, profiles []lexicon.Profile) {
	prefetchProfilesSSE(parts, &profiles[0])
}

//go:noescape
func scanLaneAVX2(l *lane, empty, anchors uint64, rack *summary, floor lead, leads *[laneLeads]lead) int

//go:noescape
func keepBetweenAVX2(leads []lead, floor, ceiling lead) (kept int, top lead)

//go:noescape
func mergeProfilesAVX2(parts []part, profiles, merged *lexicon.Profile, most *[4]worth)

//go:noescape
func prefetchProfilesSSE(parts []part, profiles *lexicon.Profile)
