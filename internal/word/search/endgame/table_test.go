package endgame

import "testing"

func TestTableGrowsToItsLimitAndKeepsItsRecords(t *testing.T) {
	const limit = 1 << 20
	var table table
	table.reserve(0, limit)
	if size := len(table.buckets) * bucketBytes; size > limit/16 {
		t.Errorf("the table starts with %d bytes", size)
	}
	recordOf := func(i int16) record { return record{low: -i, high: i, lowEffort: 3, highEffort: unlimited, best: 77} }
	for i := range int16(100) {
		table.store(mix(uint64(i)), recordOf(i), 1)
	}
	table.reserve(1<<40, limit)
	if size := len(table.buckets) * bucketBytes; size != limit {
		t.Errorf("the table grew to %d bytes, want %d", size, limit)
	}
	for i := range int16(200) {
		want := recordOf(i)
		if i >= 100 {
			want = blankRecord
		}
		if got := table.load(mix(uint64(i))); got != want {
			t.Errorf("record %d is %+v, want %+v", i, got, want)
		}
	}
}

func TestFullTableKeepsWhatTookMostWork(t *testing.T) {
	var table table
	table.reserve(0, 1)
	dear := record{low: 1, high: 2}
	table.store(mix(1), dear, 1000)
	for key := range uint64(20) {
		table.store(mix(2+key), record{low: 3, high: 4}, 10)
	}
	if got := table.load(mix(1)); got != dear {
		t.Errorf("got %+v, want %+v", got, dear)
	}
}
