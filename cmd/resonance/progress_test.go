package main

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestABarKeepsMovingWhileItsShareStandsStill(t *testing.T) {
	for name, progress := range map[string]func() float64{"spinner": nil, "bar": func() float64 { return 0 }} {
		synctest.Test(t, func(t *testing.T) {
			var screen strings.Builder
			_ = showProgress(&screen, "Working", progress, func() error {
				time.Sleep(5 * time.Second)
				return nil
			})
			pictures := map[string]bool{}
			for picture := range strings.SplitSeq(screen.String(), "\r") {
				pictures[strings.TrimSpace(picture)] = true
			}
			if len(pictures) < 5 {
				t.Errorf("in five seconds the %s showed only %v", name, pictures)
			}
		})
	}
}
