package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/resonance/resonance/internal/site"
)

func serve(cmd *cobra.Command, address string) error {
	listener, err := listen(address) // before the build, so that a busy port is known at once
	if err != nil {
		return err
	}
	defer listener.Close()
	built, err := build(cmd, site.Quick)
	if err != nil {
		return err
	}
	for _, url := range urls(listener.Addr().(*net.TCPAddr)) {
		fmt.Fprintln(cmd.OutOrStdout(), "Resonance is at", url)
	}
	server := &http.Server{
		Handler:           built,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      10 * time.Minute, // the program, to a whole class over bad wifi
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	context.AfterFunc(cmd.Context(), func() { server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func listen(address string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, fmt.Errorf("--addr must read HOST:PORT, such as 127.0.0.1:8080, not %q", address)
	}
	listener, err := net.Listen("tcp", address)
	if cause, ok := errors.AsType[*os.SyscallError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w; choose another with --addr, where port 0 means any that is free", address, cause.Err)
	}
	if err != nil {
		return nil, fmt.Errorf("--addr %s: %w", address, err)
	}
	return listener, nil
}

// urls lists where the page can be opened. On all interfaces, that includes what a class would type.
func urls(address *net.TCPAddr) []string {
	url := func(ip net.IP) string {
		return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(address.Port)) + "/"
	}
	if !address.IP.IsUnspecified() {
		return []string{url(address.IP)}
	}
	all := []string{url(net.IPv4(127, 0, 0, 1))}
	interfaces, _ := net.InterfaceAddrs() // without them, loopback is still right
	for _, each := range interfaces {
		if network, ok := each.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			all = append(all, url(network.IP))
		}
	}
	return all
}
