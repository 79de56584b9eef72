// Package promises builds each release from the repository's history and holds today's program to it:
// its Go API, commands, flags, JSON fields, routes and stored files must all keep working.
package promises
