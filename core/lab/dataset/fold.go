package dataset

import "slices"

// Nothing about a held-out row may reach training: neither its extremes nor its words.

// fitToTraining takes the words and bounds of the features from the rows that are not held out.
func (s builder) fitToTraining() error {
	train, held := s.split()
	if len(held) > 0 && s.request.strict {
		s.keepWordsOf(train)
	}
	return s.boundBy(train)
}

// keepWordsOf drops the features of the words that some rows of the table lack. Were such a feature
// kept, it would be 0 in every row, and loosen vigilance for the others.
func (s builder) keepWordsOf(rows []int32) {
	present := map[int][]word{} // by column
	lacking := func(f Feature) bool {
		if f.Word == "" {
			return false
		}
		if _, listed := present[f.Column]; !listed {
			present[f.Column] = s.request.spelling.wordsOf(s.Table.Columns[f.Column], rows)
		}
		return !slices.ContainsFunc(present[f.Column], func(w word) bool { return w.key == f.Word })
	}
	var features []Feature
	var channels []Channel
	for _, ch := range s.Channels {
		kept := slices.DeleteFunc(slices.Clone(s.Features[ch.From:ch.To]), lacking)
		if len(kept) == 0 {
			return // the rows have no values, and teach nothing
		}
		ch.From = len(features)
		features = append(features, kept...)
		ch.To = len(features)
		channels = append(channels, ch)
	}
	s.Features = features
	s.Channels = channels
}

// FittedTo returns the set as it would be if only the given training rows had set its words and
// bounds, as a fold of cross-validation needs. Its training rows keep their places, noise and labels.
// It has no test rows, unless it is the set itself, whose features these rows leave as they are.
func (s *Set) FittedTo(rows []int32) (*Set, error) {
	if s.schema != nil {
		return s, nil
	}
	places := make([]int32, len(rows))
	for i, row := range rows {
		places[i] = s.Train.Source[row]
	}
	fold := *s
	fold.Features = slices.Clone(s.Features)
	b := builder{Set: &fold}
	b.keepWordsOf(places)
	if err := b.boundBy(places); err != nil {
		return nil, err
	}
	if slices.Equal(fold.Features, s.Features) {
		return s, nil
	}
	train, err := b.scaleRows(s.Table, s.Train.columns, s.Train.Source)
	if err != nil {
		return nil, err
	}
	train.Labels = s.Train.Labels
	b.addNoise(train, trainingPart)
	fold.Train = train
	fold.Test = nil
	return &fold, nil
}
