package web

import (
	"bytes"
	"io"
	"net/http"
	"time"

	"example.com/bestmove/internal/app/api"
	"example.com/bestmove/internal/base/fault"
)

const (
	// smallBody takes no room, so that a crowd of large bodies cannot hold up a player who types.
	smallBody = 64 << 10
	megabyte  = 1 << 20
	// bodyRoom, in megabytes, fits two of the largest word lists.
	bodyRoom = 128
	// A client that sends nothing for this long loses its room.
	maxSilence = 10 * time.Second
)

// An intake reads the bodies of requests, in bounded memory.
type intake struct {
	room    api.Gate
	silence time.Duration
}

func newIntake() intake {
	return intake{api.NewGate(bodyRoom, "MB of requests", 2*maxSilence), maxSilence}
}

// read goes on to the end, as only from then on does net/http watch for the client leaving.
// The body counts against the room until release is called.
func (in intake) read(w http.ResponseWriter, r *http.Request, route api.Route) (body []byte, release func(), err error) {
	if err := route.Admit(r.ContentLength); err != nil {
		return nil, nil, err
	}
	source := &impatientReader{r.Body, http.NewResponseController(w), in.silence, time.Now().Add(ioPatience)}
	var buffer bytes.Buffer
	release = func() {}
	_, err = buffer.ReadFrom(io.LimitReader(source, smallBody))
	if err == nil && buffer.Len() == smallBody {
		size := r.ContentLength
		if size < 0 {
			size = route.MaxBody
		}
		if release, err = in.room.Enter(r.Context(), (size+megabyte-1)/megabyte); err != nil {
			w.Header().Set("Connection", "close") // or net/http would wait for the rest before it answers
			return nil, nil, err
		}
		buffer.Grow(int(size) + bytes.MinRead)
		_, err = buffer.ReadFrom(io.LimitReader(source, size+1-smallBody)) // the service refuses the byte too many
	}
	if err != nil {
		release()
		return nil, nil, fault.Input("the request was cut short: %w", err)
	}
	_ = source.connection.SetReadDeadline(time.Time{})
	return buffer.Bytes(), release, nil
}

// An impatientReader fails after a silence, or at its deadline.
type impatientReader struct {
	body       io.Reader
	connection *http.ResponseController
	silence    time.Duration
	deadline   time.Time
}

func (r *impatientReader) Read(p []byte) (int, error) {
	_ = r.connection.SetReadDeadline(time.Now().Add(min(r.silence, time.Until(r.deadline))))
	return r.body.Read(p)
}
