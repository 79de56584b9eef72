package lexicon

// A numbering gives each distinct key the next number. It takes far less
// memory than a map with a list of its keys beside it.
type numbering[K key] struct {
	keys  []K
	slots []uint32 // open-addressed: a number plus one, or 0 if free
}

type key interface {
	comparable
	scatter() Hash
}

func (m multiset) scatter() Hash { return Hash(m^m>>29) * golden }

func (p Profile) scatter() (h Hash) {
	for _, letters := range p {
		h = (h ^ h>>29 ^ Hash(letters)) * golden
	}
	return h
}

// newNumbering has room for so many keys, and grows if it gets more.
func newNumbering[K key](room int) numbering[K] {
	return numbering[K]{make([]K, 0, room), make([]uint32, 2*room+1)}
}

func (n *numbering[K]) number(k K) uint32 {
	if 3*len(n.keys) >= 2*len(n.slots)-2 {
		n.slots = make([]uint32, 2*len(n.slots)+1)
		for i, old := range n.keys {
			*n.slot(old) = uint32(i + 1)
		}
	}
	slot := n.slot(k)
	if *slot == 0 {
		n.keys = append(n.keys, k)
		*slot = uint32(len(n.keys))
	}
	return *slot - 1
}

// slot is the key's, or the free one that it would take.
func (n *numbering[K]) slot(k K) *uint32 {
	at := k.scatter().below(len(n.slots))
	for n.slots[at] != 0 && n.keys[n.slots[at]-1] != k {
		if at++; at == len(n.slots) {
			at = 0
		}
	}
	return &n.slots[at]
}
