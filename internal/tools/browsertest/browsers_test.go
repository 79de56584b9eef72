package browsertest

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// startFirefox speaks Marionette, the form of WebDriver that is built into Firefox, as Debian has no geckodriver.
func startFirefox(t *testing.T) session {
	firefox, port := need(t, "firefox-esr"), freePort(t)
	profile := filepath.Join(scratch, fmt.Sprint("firefox-", port)) // which its last processes may write to after the test
	must(t, os.Mkdir(profile, 0o700))
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, `user_pref("marionette.port", %d);`, port), 0o600))
	launch(t, exec.Command(firefox, "--headless", "--marionette", "--no-remote", "--profile", profile))
	connection := await(t, port)
	packets := bufio.NewReader(connection)
	receive := func() []byte {
		must(t, connection.SetDeadline(time.Now().Add(3*patience)))
		var size int
		_, err := fmt.Fscanf(packets, "%d:", &size)
		must(t, err)
		packet := make([]byte, size)
		_, err = io.ReadFull(packets, packet)
		must(t, err)
		return packet
	}
	receive() // its greeting
	s := session{t, func(command string, parameters any) json.RawMessage {
		t.Helper()
		packet, err := json.Marshal([]any{0, 0, "WebDriver:" + command, parameters})
		must(t, err)
		_, err = fmt.Fprintf(connection, "%d:%s", len(packet), packet)
		must(t, err)
		var failure any
		var answer struct{ Value json.RawMessage }
		if must(t, json.Unmarshal(receive(), &[]any{nil, nil, &failure, &answer})); failure != nil {
			t.Fatalf("%s: %.300v", command, failure)
		}
		return answer.Value
	}}
	s.send("NewSession", struct{}{})
	return s
}

func startWebKit(t *testing.T) session {
	port := freePort(t)
	driver := exec.Command(need(t, "WebKitWebDriver"), fmt.Sprint("--port=", port))
	screen := exec.Command(need(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24")
	output, err := screen.StdoutPipe()
	must(t, err)
	launch(t, screen)
	display, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	driver.Env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display), "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	launch(t, driver)

	address := fmt.Sprintf("http://%s/session", await(t, port).RemoteAddr())
	var opened struct{ SessionID string }
	must(t, json.Unmarshal(request(t, http.MethodPost, address, map[string]any{"capabilities": struct{}{}}), &opened))
	address += "/" + opened.SessionID
	t.Cleanup(func() { request(t, http.MethodDelete, address, struct{}{}) })
	paths := map[string]string{"Navigate": "/url", "ExecuteScript": "/execute/sync", "FindElement": "/element", "PerformActions": "/actions"}
	return session{t, func(command string, parameters any) json.RawMessage {
		t.Helper()
		element, _ := parameters.(map[string]string)
		return request(t, http.MethodPost, address+cmp.Or(paths[command], "/element/"+element["id"]+"/click"), parameters)
	}}
}

func request(t *testing.T, method, address string, body any) json.RawMessage {
	t.Helper()
	data, err := json.Marshal(body)
	must(t, err)
	request, err := http.NewRequest(method, address, bytes.NewReader(data))
	must(t, err)
	response, err := (&http.Client{Timeout: 3 * patience}).Do(request)
	must(t, err)
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	must(t, json.NewDecoder(response.Body).Decode(&answer))
	if response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %.300s", address, answer.Value)
	}
	return answer.Value
}

func need(t *testing.T, name string) string {
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("BESTMOVE_TEST_TOOLS") != "required" {
		t.Skip(name, "is not installed")
	}
	must(t, err)
	return path
}

func launch(t *testing.T, command *exec.Cmd) {
	must(t, command.Start())
	t.Cleanup(func() { _, _ = command.Process.Signal(os.Interrupt), command.Wait() })
}

func freePort(t *testing.T) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	return listener.Addr().(*net.TCPAddr).Port
}

// await connects to a program that has just been launched.
func await(t *testing.T, port int) net.Conn {
	for began := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		connection, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", port))
		if err == nil || time.Since(began) > 3*patience {
			must(t, err)
			t.Cleanup(func() { _ = connection.Close() })
			return connection
		}
	}
}
