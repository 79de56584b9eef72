package game

// A Rack is up to MaxRack tiles, kept sorted, blanks last. Equal racks compare equal.
type Rack struct {
	tiles [MaxRack]Tile
	size  uint8
}

// NewRack holds the given tiles, of which there are at most MaxRack.
func NewRack(tiles ...Tile) Rack {
	var rack Rack
	rack.Add(tiles...)
	return rack
}

// Len is the number of tiles.
func (r *Rack) Len() int { return int(r.size) }

// Tiles is a sorted view of the rack, valid until the rack changes.
func (r *Rack) Tiles() []Tile { return r.tiles[:r.size] }

// Add puts tiles into the rack. A played blank becomes a plain blank again.
func (r *Rack) Add(tiles ...Tile) {
	for _, tile := range tiles {
		last := uint(tile.InRack()) // on bytes, min and max compile to branches, which no processor could predict
		for i, held := range r.Tiles() {
			r.tiles[i], last = Tile(min(uint(held), last)), max(uint(held), last)
		}
		r.tiles[r.size] = Tile(last)
		r.size++
	}
}

// Without is what is left after playing the tiles, and whether the rack held them all.
func (r *Rack) Without(tiles []Tile) (leave Rack, held bool) {
	var played [TileKinds]int8
	for _, tile := range tiles {
		played[tile.InRack()]++
	}
	for _, tile := range r.Tiles() {
		played[tile]--
		kept := uint8(played[tile] >> 7) // all ones once the played copies are used up
		leave.tiles[leave.size] = tile & Tile(kept)
		leave.size += kept & 1
	}
	return leave, leave.Len()+len(tiles) == r.Len()
}

// Parts lists the different parts of the rack, the empty one first.
func (r *Rack) Parts() []Rack {
	all, grown := []Rack{{}}, 0
	for place, tile := range r.Tiles() {
		from := 0
		if place > 0 && r.tiles[place-1] == tile {
			from = grown // only parts that hold all the earlier copies gain another
		}
		grown = len(all)
		for _, part := range all[from:grown] {
			part.Add(tile)
			all = append(all, part)
		}
	}
	return all
}
