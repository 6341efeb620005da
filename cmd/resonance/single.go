package main

import (
	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
)

// playOne plays a single run, from its start or from what --load names.
func (r *request) playOne() (outcome, error) {
	session, goal, err := r.begin()
	if err != nil {
		return outcome{}, err
	}
	if r.plot.curves != nil {
		if err := r.plot.checkCurves(curveNames(session)); err != nil {
			return outcome{}, err
		}
	}
	if err := r.reach(session, goal, r.lab.Title); err != nil {
		return outcome{}, err
	}
	o := outcome{session: session, settings: []param.Values{session.Settings()}}
	err = watch(r.cmd, "Summing up", nil, func() error {
		o.results = summarize(session)
		return nil
	})
	return o, err
}

func summarize(session *lab.Session) report.Report {
	return session.Lab().Summarize([]report.Report{session.Model().Report()})
}

func (r *request) begin() (*lab.Session, lab.Goal, error) {
	if r.given.has(loadFlag) {
		return r.load()
	}
	return r.startFrom(r.lab.NewRun())
}

// startFrom starts a run that has made no step, with the flags laid over its settings.
func (r *request) startFrom(run lab.Run) (*lab.Session, lab.Goal, error) {
	base := experiment.Default(r.lab)
	base.Run = run
	variant, err := base.With(r.texts)
	if err != nil {
		return nil, lab.Goal{}, err
	}
	session, err := r.start(variant.Run)
	return session, variant.Goal, err
}

// start takes a while only where there is a large file to read.
func (r *request) start(run lab.Run) (session *lab.Session, err error) {
	err = watch(r.cmd, "Reading", nil, func() error {
		run.Prepare(nil) // or the bar that follows would wait at 0% for the first step
		session, err = lab.Start(run)
		return err
	})
	return session, err
}

func (r *request) reach(session *lab.Session, goal lab.Goal, title string) error {
	job := experiment.NewJob(session, goal)
	return watch(r.cmd, title, job.Progress, func() error { return job.Play(r.cmd.Context()) })
}
