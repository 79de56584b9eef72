package web

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/bestmove/internal/app/api"
)

// stall promises a body of that size, sends only its start, and gives the response when there is one.
func (c client) stall(route string, size int) <-chan *http.Response {
	connection, err := net.Dial("tcp", strings.TrimPrefix(c.url, "http://"))
	must(c, err)
	c.Cleanup(func() { connection.Close() })
	_, err = fmt.Fprintf(connection, "POST /api/v1/%s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%*s", route, size, smallBody, "")
	must(c, err)
	answered := make(chan *http.Response, 1)
	go func() {
		response, _ := http.ReadResponse(bufio.NewReader(connection), nil)
		answered <- response
	}()
	return answered
}

func TestAStalledUploadHoldsUpNoOther(t *testing.T) {
	c := start(t, small())
	c.stall("words", 64<<20)
	ask[struct{}](c, "words", strings.Repeat(fewWords, smallBody))
}

func TestStalledBodiesTakeBoundedRoom(t *testing.T) {
	c := start(t, small(), func(s *Server) { s.bodies.room = api.NewGate(4, "MB", 20*time.Millisecond) })
	var refused *http.Response
	first, second := c.stall("moves", 4<<20), c.stall("moves", 4<<20)
	select {
	case refused = <-first:
	case refused = <-second:
	}
	wantRefusal(t, refused, http.StatusTooManyRequests, "at most 4 MB")
	if refused.Header.Get("Retry-After") == "" {
		t.Error("the refusal does not say when to try again")
	}
	ask[struct{}](c, "moves", `{"rack": "AT"}`)
}

func TestASilentClientLosesItsRoom(t *testing.T) {
	c := start(t, small(), func(s *Server) { s.bodies = intake{api.NewGate(4, "MB", time.Minute), 50 * time.Millisecond} })
	first, second := c.stall("moves", 4<<20), c.stall("moves", 4<<20)
	wantRefusal(t, <-first, http.StatusBadRequest, "cut short")
	wantRefusal(t, <-second, http.StatusBadRequest, "cut short")
}
