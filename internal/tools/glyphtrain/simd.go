//go:build goexperiment.simd && amd64

package main

import "simd/archsimd"

func init() {
	if archsimd.X86.AVX2() && archsimd.X86.FMA() {
		multiplyBlock, add = multiplyBlockAVX2, addAVX2
	}
}

func load(row []float32) (left, right archsimd.Float32x8) {
	return archsimd.LoadFloat32x8Slice(row[:8]), archsimd.LoadFloat32x8Slice(row[8:16])
}

func store(row []float32, left, right archsimd.Float32x8) {
	left.StoreSlice(row[:8])
	right.StoreSlice(row[8:16])
}

func multiplyBlockAVX2(c []float32, a matrix, b []float32, width, depth int) {
	l0, r0 := load(c)
	l1, r1 := load(c[width:])
	l2, r2 := load(c[2*width:])
	l3, r3 := load(c[3*width:])
	n := (depth-1)*a.across + 1
	a0, a1, a2, a3 := a.values[:n], a.values[a.down:][:n], a.values[2*a.down:][:n], a.values[3*a.down:][:n]
	for k, at := uint(0), 0; k < uint(len(a0)); k, at = k+uint(a.across), at+width {
		left, right := load(b[at : at+16 : at+16])
		x := archsimd.BroadcastFloat32x8(a0[k])
		l0, r0 = left.MulAdd(x, l0), right.MulAdd(x, r0)
		x = archsimd.BroadcastFloat32x8(a1[k])
		l1, r1 = left.MulAdd(x, l1), right.MulAdd(x, r1)
		x = archsimd.BroadcastFloat32x8(a2[k])
		l2, r2 = left.MulAdd(x, l2), right.MulAdd(x, r2)
		x = archsimd.BroadcastFloat32x8(a3[k])
		l3, r3 = left.MulAdd(x, l3), right.MulAdd(x, r3)
	}
	store(c, l0, r0)
	store(c[width:], l1, r1)
	store(c[2*width:], l2, r2)
	store(c[3*width:], l3, r3)
	archsimd.ClearAVXUpperBits()
}

func addAVX2(sums, values []float32) {
	for i := 0; i < len(sums); i += 8 {
		archsimd.LoadFloat32x8Slice(sums[i:]).Add(archsimd.LoadFloat32x8Slice(values[i:])).StoreSlice(sums[i:])
	}
	archsimd.ClearAVXUpperBits()
}
