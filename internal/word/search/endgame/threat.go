package endgame

// maxThreats is how many of the opponent's plays a move is held against.
const maxThreats = 16

// A threat is a play that the opponent has now, and keeps unless a move covers its halo.
type threat struct {
	*play
	gain int64
	halo grid
}

// threats is the opponent's most dangerous plays, worst first. Most moves block
// few of them, so each halo is drawn only when it is needed.
type threats struct {
	list         [maxThreats]threat
	count, drawn int
}

func (t *threats) reset() { t.count, t.drawn = 0, 0 }

// offer keeps the play if it is among the most dangerous.
func (t *threats) offer(p *play, gain int64) {
	if t.count == maxThreats && gain <= t.list[maxThreats-1].gain {
		return
	}
	t.count = min(t.count+1, maxThreats)
	at := t.count - 1
	for ; at > 0 && t.list[at-1].gain < gain; at-- {
		t.list[at].play, t.list[at].gain = t.list[at-1].play, t.list[at-1].gain
	}
	t.list[at].play, t.list[at].gain = p, gain
}

// despite is the worst threat that the play leaves standing, or nil.
func (t *threats) despite(p *play, empty *grid) *threat {
	for i := range t.list[:t.count] {
		threat := &t.list[i]
		if i == t.drawn {
			threat.halo.drawHalo(threat.play, empty)
			t.drawn++
		}
		if !threat.halo.meets(p) {
			return threat
		}
	}
	return nil
}

// gainDespite is the gain of that threat or, if the play blocks them all, of the least.
func (t *threats) gainDespite(p *play, empty *grid) int64 {
	if threat := t.despite(p, empty); threat != nil {
		return threat.gain
	}
	if t.count == 0 {
		return 0
	}
	return t.list[t.count-1].gain
}
