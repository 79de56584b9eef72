package web

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"example.com/bestmove/internal/app/api"
)

// ContentPolicy lets the page load its own files and nothing else, and lets no string become markup.
const ContentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// guard keeps other sites from using the server through the player's browser.
func guard(next http.Handler, hosts []string) http.Handler {
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", ContentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-cache")
		switch {
		case !callsUsByName(r, hosts):
			fail(w, api.Refuse(errForbidden, "this server does not answer to the name %q; --allow-host adds a name", hostName(r.Host)))
		case origins.Check(r) != nil:
			fail(w, api.Refuse(errForbidden, "this server takes no requests from other sites' pages"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// callsUsByName is false for a site that has pointed its own name at our address.
func callsUsByName(r *http.Request, hosts []string) bool {
	name := hostName(r.Host)
	if name == "localhost" || slices.ContainsFunc(hosts, func(host string) bool { return hostName(host) == name }) {
		return true
	}
	called, err := netip.ParseAddr(name)
	if err != nil {
		return false
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return called.IsLoopback() || local != nil && local.IP.Equal(called.AsSlice())
}

func hostName(hostAndPort string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: hostAndPort}).Hostname()), ".")
}
