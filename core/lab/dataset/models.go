package dataset

import (
	"slices"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/param"
)

// The choices of the Model setting.
const (
	Fuzzy         = "fuzzy"
	ART1          = "art1"
	ART2A         = "art2a"
	Hypersphere   = "hypersphere"
	Ellipsoid     = "ellipsoid"
	Gaussian      = "gaussian"
	Bayesian      = "bayesian"
	DualVigilance = "dual-vigilance"
	Topo          = "topo"
	SMART         = "smart"
)

// Model chooses a member of the ART family, and with it that member's own defaults.
var Model = param.Setting{
	Name: "model", Label: "Model", Kind: param.Choice, Default: Fuzzy, Restart: true,
	Choices: []string{Fuzzy, ART1, ART2A, Hypersphere, Ellipsoid, Gaussian, Bayesian, DualVigilance, Topo, SMART},
	Titles: map[string]string{
		Fuzzy: "Fuzzy ART", ART1: "ART 1", ART2A: "ART 2-A", DualVigilance: "Dual vigilance", Topo: "TopoART", SMART: "SMART",
	},
	Implies: map[string]map[string]string{
		Fuzzy:       {"rho": "0.75"},
		ART1:        {"rho": "0.5"},
		ART2A:       {"rho": "0.98", "alpha": "0.353553", "beta": "0.1"},
		Hypersphere: {"rho": "0.85"},
		Ellipsoid:   {"rho": "0.8"},
		Gaussian:    {"rho": "0.01"},
		Bayesian:    {"rho": "0.75", "sigma": "0.05"},
		Topo:        {"rho": "0.86", "epochs": "2"},
		SMART:       {"rho": "0.75"},
		// Dual vigilance takes its own from Order, which is listed before Model so that these prevail.
	},
	Help: "Which member of the ART family learns: each has its own shape of category, and its own settings.",
}

// supervisedModel is Model as Classes lists it: simple ARTMAP over a geometry, at vigilance 0. A
// Gaussian has a little, or the one with the most rows would take every row of its class, however far.
func supervisedModel() param.Setting {
	model := Model
	model.Choices = []string{Fuzzy, Hypersphere, Ellipsoid, Gaussian}
	model.Implies = map[string]map[string]string{
		Hypersphere: {"rho": "0"},
		Ellipsoid:   {"rho": "0"},
		Gaussian:    {"rho": "0.000912"},
	}
	return model
}

// settingsOf lists, the most telling first, the settings that only some models have.
var settingsOf = map[string][]string{
	Fuzzy:         {"rho", "beta", "alpha", "fast-commit", "complement"},
	ART1:          {"rho", "threshold", "l"},
	ART2A:         {"rho", "beta", "theta", "alpha"},
	Hypersphere:   {"rho", "beta", "r-bar", "alpha"},
	Ellipsoid:     {"rho", "mu", "beta", "d", "alpha"},
	Gaussian:      {"rho", "sigma"},
	Bayesian:      {"sigma-max", "sigma"},
	DualVigilance: {"rho", "rho-low", "order", "beta", "alpha"},
	Topo:          {"rho", "beta-second", "phi", "tau", "alpha"},
	SMART:         {"rhos", "beta", "alpha"},
}

// The settings of the geometries. Those whose defaults depend on the number of features show the
// default for two, and follow the features until they are set.
var (
	L = param.Setting{
		Name: "l", Label: "overlap bias", Symbol: "L", Default: "2", Min: 1.000001, Max: 1e6, Log: true, Restart: true,
		Help: "Near 1 a row prefers a template that it fits closely; higher, one that it overlaps much.",
	}
	Threshold = param.Setting{
		Name: "threshold", Label: "Threshold", Default: "0.5", Max: 1, Restart: true,
		Help: "The least scaled value that counts as a 1: watch templates thin out as it rises.",
	}
	Theta = param.Setting{
		Name: "theta", Label: "noise threshold", Symbol: "θ", Default: "0.070711", Max: 1, Restart: true,
		Help: "Parts of a direction this small become 0, so wedges snap to the axes; until set it is 0.1 / √features.",
	}
	RBar = param.Setting{
		Name: "r-bar", Label: "largest radius", Symbol: "R̄", Default: "1.414214", Min: 0.001, Max: 1000, Log: true, Restart: true,
		Help: "No circle grows past a radius of R̄ (1 − ρ); until set it is √features.",
	}
	Mu = param.Setting{
		Name: "mu", Label: "roundness", Symbol: "μ", Default: "0.5", Min: 0.001, Max: 1, Restart: true,
		Help: "An ellipse's width as a share of its length: watch 1 give circles, and less give needles.",
	}
	D = param.Setting{
		Name: "d", Label: "largest length", Symbol: "D", Default: "2.828427", Min: 0.001, Max: 100_000, Log: true, Restart: true,
		Help: "No ellipse grows longer than D (1 − ρ); until set it is √features / μ.",
	}
	Sigma = param.Setting{
		Name: "sigma", Label: "first deviation", Symbol: "σ", Default: "0.1", Min: art.LeastSigma, Max: 1, Log: true, Restart: true,
		Help: "How wide a new category starts: watch it shrink and move as it counts its rows.",
	}
	SigmaMax = param.Setting{
		Name: "sigma-max", Label: "largest deviation", Symbol: "σ max", Default: "0.08", Min: art.LeastSigma, Max: 1, Log: true, Restart: true,
		Help: "Limits a category's volume and not its length: lower makes more of them, and thin ones may grow long.",
	}
)

// The settings of the models that wrap the search.
var (
	Order = param.Setting{
		Name: "order", Label: "Order of the rows", Kind: param.Choice, Default: "vat", Restart: true,
		Choices: []string{"vat", "file"},
		Titles:  map[string]string{"vat": "Nearest next (VAT)", "file": "As they come"},
		Implies: map[string]map[string]string{
			"vat":  {"rho": "0.95", "rho-low": "0.91"},
			"file": {"rho": "0.9", "rho-low": "0.8"},
		},
		Help: "For dual vigilance, VAT walks through each shape before the next; in any other order, a long shape stays in pieces.",
	}
	RhoLow = param.Setting{
		Name: "rho-low", Label: "lower vigilance", Symbol: "ρ low", Default: "0.91", Max: 1, Restart: true,
		Help: "A new box joins the cluster of one that it matches this well: lower bridges wider gaps.",
	}
	BetaSecond = param.Setting{
		Name: "beta-second", Label: "runner-up's rate", Symbol: "β₂", Default: "0.3", Max: 0.999, Restart: true,
		Help: "How far the second box that matches grows toward the row: higher makes linked boxes overlap.",
	}
	Phi = param.Setting{
		Name: "phi", Label: "rows to stay", Symbol: "φ", Kind: param.Whole, Default: "2", Min: 1, Max: 1000, Log: true, Restart: true,
		Help: "How many rows make a box permanent: raise it, and watch boxes of noise vanish.",
	}
	Tau = param.Setting{
		Name: "tau", Label: "rows between clearings", Symbol: "τ", Kind: param.Whole, Default: "100", Min: 1, Max: 1_000_000, Log: true, Restart: true,
		Help: "After every so many rows, the boxes that are not yet permanent are deleted.",
	}
	Rhos = param.Setting{
		Name: "rhos", Label: "vigilances", Symbol: "ρ", Kind: param.Text, Default: "0.5,0.75,0.9", Max: 400, Restart: true,
		Help: "Each level's vigilance, rising: watch the boxes of each lie within those of the one before.",
	}
)

// networkSettings returns the choice of model and the settings of all the models that a lab offers.
// Each is idle under the models that do not have it.
func networkSettings(supervised bool) param.Table {
	common := param.Table{Rho, Alpha, Beta, Epochs, Shuffle, FastCommit, Complement}
	all := slices.Concat(param.Table{supervisedModel()}, common, param.Table{RBar, Mu, D, Sigma})
	if !supervised {
		family := param.Table{L, Threshold, Theta, RBar, Mu, D, Sigma, SigmaMax, RhoLow, BetaSecond, Phi, Tau, Rhos}
		all = slices.Concat(param.Table{Order, Model}, common, family)
	}
	for i, setting := range all {
		if OfSomeModels(setting) {
			all[i].Idle = idleUnderOtherModels(setting)
		}
	}
	return all
}

// OfSomeModels reports whether a setting belongs to particular models, as ρ and σ do and epochs does not.
func OfSomeModels(setting param.Setting) bool {
	for _, names := range settingsOf {
		if slices.Contains(names, setting.Name) {
			return true
		}
	}
	return false
}

func idleUnderOtherModels(setting param.Setting) func(param.Values) string {
	return func(v param.Values) string {
		model := v.Text(Model)
		switch {
		case !slices.Contains(settingsOf[model], setting.Name):
			return "The model " + Model.Title(model) + " has no such setting."
		case KeepsTuning(v):
			return "The trained model keeps its own."
		case setting.Idle != nil:
			return setting.Idle(v)
		}
		return ""
	}
}
