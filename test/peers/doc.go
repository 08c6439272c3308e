// Package peers times parts of the hub against other libraries that do the same work.
package peers
