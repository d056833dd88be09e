package kernel

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"strconv"

	"github.com/go-zeromq/zmq4"

	"github.com/frontier/frontier/pathfind/diag"
)

// Connection is the file in which Jupyter tells a kernel where to listen.
type Connection struct {
	Transport string `json:"transport"`
	IP        string `json:"ip"`
	Shell     int    `json:"shell_port"`
	Control   int    `json:"control_port"`
	IOPub     int    `json:"iopub_port"`
	Stdin     int    `json:"stdin_port"`
	Heartbeat int    `json:"hb_port"`
	Key       string `json:"key"`
	Scheme    string `json:"signature_scheme"`
}

// ReadConnection reads a connection file.
func ReadConnection(path string) (Connection, error) {
	var c Connection
	data, err := os.ReadFile(path)
	if err != nil {
		return c, err
	}
	if err := json.Unmarshal(data, &c); err != nil || c.IP == "" || c.Shell == 0 {
		return c, &diag.Error{File: path, Message: "this is not a connection file", Hint: "Jupyter starts the kernel itself, after `frontier kernel install`"}
	}
	if c.Key != "" && c.Scheme != "hmac-sha256" {
		return c, &diag.Error{File: path, Message: fmt.Sprintf("the signature scheme %q is not supported", c.Scheme), Hint: "use hmac-sha256"}
	}
	return c, nil
}

func (c Connection) endpoint(port int) string {
	if c.Transport == "ipc" {
		return fmt.Sprintf("ipc://%s-%d", c.IP, port)
	}
	return "tcp://" + net.JoinHostPort(c.IP, strconv.Itoa(port))
}

type sockets struct{ shell, control, iopub, stdin, heartbeat zmq4.Socket }

func newSockets(ctx context.Context) sockets {
	quiet := zmq4.WithLogger(log.New(io.Discard, "", 0)) // it logs each client that leaves
	return sockets{
		shell: zmq4.NewRouter(ctx, quiet), control: zmq4.NewRouter(ctx, quiet), stdin: zmq4.NewRouter(ctx, quiet),
		iopub: zmq4.NewPub(ctx, quiet), heartbeat: zmq4.NewRouter(ctx, quiet),
	}
}

// listen opens iopub first, so that a client that has had a reply can also hear what is published.
func (s sockets) listen(c Connection) error {
	ports := []int{c.IOPub, c.Heartbeat, c.Stdin, c.Control, c.Shell}
	for i, socket := range s.all() {
		if err := socket.Listen(c.endpoint(ports[i])); err != nil {
			return err
		}
	}
	return nil
}

func (s sockets) all() []zmq4.Socket {
	return []zmq4.Socket{s.iopub, s.heartbeat, s.stdin, s.control, s.shell}
}

func (s sockets) close() {
	for _, socket := range s.all() {
		_ = socket.Close() // the kernel is ending, and nothing waits to be written
	}
}

// receive hands on each message until ctx is done. Any other error only says that a client has left.
func receive(ctx context.Context, socket zmq4.Socket, handle func(frames [][]byte)) {
	for ctx.Err() == nil {
		if message, err := socket.Recv(); err == nil {
			handle(message.Frames)
		}
	}
}
