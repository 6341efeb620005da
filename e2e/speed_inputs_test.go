//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/resonance/resonance/core/lab/dataset/datasettest"
)

// Grimm's text and the yardsticks lie beside the repository, if they are there at all.
const shared = "../../shared"

// inputs makes each file that is timed. Only the timing set was looked at while tuning.
var inputs = map[string]func(testing.TB) string{
	"timing-set":    func(testing.TB) string { return datasettest.Cubes(20_000) },
	"2000x4":        func(testing.TB) string { return clouds(2000, 4) },
	"10000x16":      func(testing.TB) string { return clouds(10_000, 16) },
	"200000x16":     func(testing.TB) string { return clouds(200_000, 16) },
	"5000x64":       func(testing.TB) string { return scatter(5000, 64) },
	"20x20-game":    func(testing.TB) string { return randomGames(1, 20) },
	"5000-games":    func(testing.TB) string { return randomGames(5000, 3) },
	"1000-pictures": func(testing.TB) string { return randomPictures(1000, 28) },
	"grimm":         grimm,
	"grimm-x10":     func(t testing.TB) string { return strings.Repeat(grimm(t), 10) },
}

// clouds returns a table of points in 30 Gaussian clouds, with five classes.
func clouds(rows, features int) string {
	var text strings.Builder
	r := rand.New(rand.NewPCG(uint64(rows), 77))
	for i := range features {
		fmt.Fprintf(&text, "x%d,", i)
	}
	text.WriteString("label\n")
	for range rows {
		cloud := r.IntN(30)
		centre := rand.New(rand.NewPCG(uint64(cloud), 78))
		for range features {
			text.WriteString(strconv.FormatFloat(100*centre.Float64()+3*r.NormFloat64(), 'f', 4, 64) + ",")
		}
		fmt.Fprintln(&text, cloud%5)
	}
	return text.String()
}

// scatter returns a table without clusters, in which the farthest pair is hardest to find.
func scatter(rows, features int) string {
	var text strings.Builder
	r := rand.New(rand.NewPCG(1, 79))
	for range rows {
		for range features - 1 {
			fmt.Fprintf(&text, "%.4f,", r.Float64())
		}
		fmt.Fprintf(&text, "%.4f\n", r.Float64())
	}
	return text.String()
}

func randomGames(count, actions int) string {
	r := rand.New(rand.NewPCG(1, 80))
	payoffs := func() [][]float64 {
		rows := make([][]float64, actions)
		for i := range actions * actions {
			rows[i/actions] = append(rows[i/actions], r.Float64())
		}
		return rows
	}
	var games []map[string]any
	for range count {
		games = append(games, map[string]any{"A": payoffs(), "B": payoffs()})
	}
	text, _ := json.Marshal(games) // numbers cannot fail
	return string(text)
}

func randomPictures(count, side int) string {
	var text strings.Builder
	r := rand.New(rand.NewPCG(1, 81))
	for range count {
		for range side {
			for range side {
				text.WriteByte(".#"[r.IntN(2)])
			}
			text.WriteByte('\n')
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func grimm(t testing.TB) string {
	text, err := os.ReadFile(shared + "/data/text/grimm.txt")
	if err != nil {
		t.Skip(err)
	}
	return string(text)
}

// inputPath writes an input where the site is served from, once, and returns its path.
func inputPath(t testing.TB, name string) string {
	path := filepath.Join(scratch, "site", name+".txt")
	if _, err := os.Stat(path); err != nil {
		check(t, os.MkdirAll(filepath.Dir(path), 0o700))
		check(t, os.WriteFile(path, []byte(inputs[name](t)), 0o600))
	}
	return path
}

func yardstick(b *testing.B, name string, args ...string) (output []byte, took time.Duration) {
	path := filepath.Join(scratch, "yardstick-"+name)
	build := exec.Command("go", "build", "-o", path, "./"+name)
	build.Dir = shared + "/yardstick"
	if build.Run() != nil {
		b.Skip("the yardsticks are not there")
	}
	start := time.Now()
	output, err := exec.Command(path, args...).Output()
	check(b, err)
	return output, time.Since(start)
}

func BenchmarkYardstick(b *testing.B) {
	b.Run("minefield", func(b *testing.B) {
		output, took := yardstick(b, "minefield", "-runs", "2", "-trials", "3000")
		var result struct{ Steps float64 }
		check(b, json.Unmarshal(output, &result))
		show(b, map[string]float64{"steps/s": result.Steps / took.Seconds()})
	})
	b.Run("cluster", func(b *testing.B) {
		output, _ := yardstick(b, "cluster", "cluster", inputPath(b, "timing-set"), "0.75")
		var categories, fit, predict float64
		_, err := fmt.Sscanf(string(output), "categories %g\nfit_seconds %g\npredict_seconds %g", &categories, &fit, &predict)
		check(b, err)
		show(b, map[string]float64{"fit-ms": 1000 * fit, "predict-ms": 1000 * predict})
	})
}
