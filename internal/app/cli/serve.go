package cli

import (
	"cmp"
	"fmt"
	"log"
	"net"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"example.com/bestmove/internal/app/api"
	"example.com/bestmove/internal/app/web"
	"example.com/bestmove/internal/base/fault"
)

const (
	loopback    = "127.0.0.1"
	defaultPort = "8642"
)

type serveJob struct {
	game       gameFlags
	simulation simulationFlags
	config     api.Config

	listen    string
	hosts     []string
	noBrowser bool
}

func newServeCommand() *cobra.Command {
	var job serveJob
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Open a board and a score card in the browser",
		Long: `Serve a page with a board to type on, game reviews and dice advice, until Ctrl-C.
Only this computer can reach it, unless --listen says otherwise. The game flags
and the settings file give the game that the page starts with.`,
		Example: `  bestmove serve
  bestmove serve --language german --dictionary /usr/share/dict/ngerman
  bestmove serve --dictionaries /usr/share/dict
  bestmove serve --listen 0.0.0.0:8642 --allow-host laptop.local`,
		Args: cobra.NoArgs,
		RunE: job.run,
	}
	job.game.register(cmd)
	job.game.registerLeaves(cmd)
	job.simulation.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&job.listen, "listen", "", "listen on `HOST:PORT`, or on a PORT of "+loopback+" (default: "+defaultPort+", or any that is free)")
	flags.StringArrayVar(&job.hosts, "allow-host", nil, "also answer to this host `NAME`; may be repeated")
	flags.Var(number(&job.config.MaxRuns, 1, 1024).orElse(api.DefaultMaxRuns), "max-runs", "run at most `N` simulations at once")
	flags.Var(number(&job.config.MaxIterations, 1, maxIterations).orElse(api.DefaultMaxIterations), "max-iterations", "refuse a request for over `N` iterations")
	flags.BoolVar(&job.noBrowser, "no-browser", false, "print the address, but do not open it")
	allowInSettings(cmd, "max-runs", "max-iterations") // not listen: a folder's file must not open the server to others
	return cmd
}

func (j *serveJob) run(cmd *cobra.Command, _ []string) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM)
	defer stop()
	if err := j.configure(cmd); err != nil {
		return err
	}
	listener, err := j.openPort()
	if err != nil {
		return err
	}
	defer listener.Close()
	service := api.New(j.config)
	defer service.Close()
	notes, err := service.Prepare(ctx)
	if err != nil {
		return err
	}
	tellNotes(cmd, notes)
	if err := j.announce(cmd, listener.Addr().(*net.TCPAddr)); err != nil {
		return err
	}
	return web.New(service, j.hosts, log.New(cmd.ErrOrStderr(), "warning: ", 0)).Serve(ctx, listener)
}

func (j *serveJob) configure(cmd *cobra.Command) (err error) {
	if err := j.game.readSettings(cmd); err != nil {
		return err
	}
	options := j.simulation.options()
	j.config.Iterations, j.config.Seed, j.config.Threads = options.Iterations, options.Seed, options.Threads
	if j.config.Game, err = j.game.inMemory(); err != nil {
		return err
	}
	j.config.WordLists, err = j.game.offeredLists()
	return err
}

func (j *serveJob) openPort() (net.Listener, error) {
	address := cmp.Or(j.listen, defaultPort)
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	host, port, err := net.SplitHostPort(address)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return nil, fault.Input("--listen takes a port or HOST:PORT, like 8080 or 0.0.0.0:8080, not %q", j.listen)
	}
	host = cmp.Or(host, loopback)
	j.hosts = append(j.hosts, host)
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil && j.listen == "" {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return nil, fmt.Errorf("%w; --listen chooses another address", err)
	}
	return listener, nil
}

// announce prints the page's address, and opens it for a player at a terminal.
func (j *serveJob) announce(cmd *cobra.Command, address *net.TCPAddr) error {
	url := "http://" + address.String() + "/"
	if address.IP.IsUnspecified() {
		url = fmt.Sprintf("http://%s:%d/", loopback, address.Port)
	}
	if !address.IP.IsLoopback() {
		tell(cmd, "warning", "anyone who can reach port %d of this computer can use the page; there is no password", address.Port)
	}
	page := newPage(cmd)
	page.line("Serving %s until Ctrl-C", page.paint(bold, url))
	if !j.noBrowser && asTerminal(page.out) != nil {
		go func() {
			browser.Stdout, browser.Stderr = nil, nil
			if err := browser.OpenURL(url); err != nil {
				tell(cmd, "note", "no browser would open, so open the address yourself (%v)", err)
			}
		}()
	}
	return page.print()
}
