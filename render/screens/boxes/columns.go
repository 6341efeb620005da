package boxes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/resonance/resonance/core/lab/cluster"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/table"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/screens/boxes/look"
	"github.com/resonance/resonance/render/ui"
)

const columnsOnAPage = 10

// columns lists a table's columns, each with its role and its scaling bounds.
type columns struct {
	bench *Bench
	page  int
}

func (c *columns) build(f *ui.Frame) ui.Element {
	set := c.bench.Data()
	pages := (len(set.Roles) + columnsOnAPage - 1) / columnsOnAPage
	if c.page >= pages {
		c.page = 0
	}
	first := c.page * columnsOnAPage
	end := min(len(set.Roles), first+columnsOnAPage)
	head := ui.Small.Strong().Quiet()
	rows := [][]ui.Element{{ui.Line(head, "Column"), ui.Line(head, "Use"), ui.Line(head, "0 is"), ui.Line(head, "1 is")}}
	for i := first; i < end; i++ {
		rows = append(rows, append([]ui.Element{columnName(set.Table.Columns[i]), c.role(i)}, c.bounds(f, i)...))
	}
	pager := ui.Pager("columns", "Columns", first, end, len(set.Roles), func(by int) { c.page += by })
	return ui.Rows(ui.Table(rows...), ui.If(pages > 1, pager))
}

// columnName is a column's name, with as many of its first values as there is room for.
func columnName(column *table.Column) ui.Element {
	const most = 4
	values := column.Values[:min(len(column.Values), most)]
	if values == nil {
		for _, x := range column.Numbers[:min(len(column.Numbers), most)] {
			values = append(values, ui.Number(x))
		}
	}
	return ui.Canvas(func(f *ui.Frame, r ui.Rect) {
		name := f.Text(r, look.Abridged(f, column.Name, r.W, ui.Body), ui.Body)
		r.CutLeft(max(name.W+ui.Margin, r.W/2))
		for n := len(values); n > 0; n-- {
			if text := strings.Join(values[:n], "  "); f.Width(text, ui.Small) <= r.W {
				f.Text(r, text, ui.Small.Quiet())
				return
			}
		}
	}).Tall(0).Taller(0)
}

func (c *columns) role(i int) ui.Element {
	set := c.bench.Data()
	offered := []dataset.Role{dataset.Ignored, dataset.Input, dataset.Label}
	titles := []string{"left out", "feature", "label"}
	if c.bench.ByClass {
		offered = append(offered, dataset.Output)
		titles = append(titles, "output")
	}
	control := ui.Control{
		ID:    "role/" + strconv.Itoa(i+1),
		Label: "Use of " + set.Table.Columns[i].Name,
		Hint:  "What this column is used for. Text as a feature gets a 0 or 1 for each word.",
	}
	chosen := max(0, slices.Index(offered, set.Roles[i]))
	return ui.Select(control, titles, chosen, func(picked int) { c.giveRole(i, offered[picked]) })
}

func (c *columns) giveRole(column int, role dataset.Role) {
	b := c.bench
	set := b.Data()
	roles := slices.Clone(set.Roles)
	if role == dataset.Label && set.Label != dataset.None {
		roles[set.Label] = dataset.Ignored
	}
	roles[column] = role
	having := func(role dataset.Role) string {
		return set.Mentions(func(i int) bool { return roles[i] == role })
	}
	if having(dataset.Input) == "" {
		b.Notify("At least one column must be a feature.")
		return
	}
	settings := Without(b.Settings(), dataset.Ignore, dataset.Channels, cluster.ChannelGamma, cluster.ChannelRho, dataset.Recall)
	settings = With(settings, dataset.Columns, having(dataset.Input))
	settings = With(settings, dataset.LabelColumn, cmp.Or(having(dataset.Label), "none"))
	settings = With(settings, dataset.Outputs, having(dataset.Output))
	b.ChangeAll(settings)
}

// bounds returns the boxes for the values that a column of numbers scales to 0 and to 1.
func (c *columns) bounds(f *ui.Frame, column int) (boxes []ui.Element) {
	features := c.bench.Data().Features
	at := slices.IndexFunc(features, func(feature dataset.Feature) bool { return feature.Column == column && feature.Word == "" })
	if at < 0 {
		return []ui.Element{{}, {}}
	}
	feature := features[at]
	ends := [2]string{param.Format(feature.Low), param.Format(feature.High)}
	for end, name := range []string{"low/", "high/"} {
		control := ui.Control{
			ID:    name + strconv.Itoa(column+1),
			Label: feature.Name + ", the value scaled to " + strconv.Itoa(end),
			Hint:  "Values beyond it count as it. Empty the box to use the column's own range.",
			Idle:  form.Idle(c.bench.Stage, dataset.Bounds),
		}
		box := ui.NumberField(control, ends[end], func(typed string) {
			ends[end] = strings.ReplaceAll(strings.TrimSpace(typed), ",", ".")
			c.setBounds(column, ends[0], ends[1])
		})
		if f.Layout == ui.Phone {
			box = box.Wide(ui.NumberWidth)
		}
		boxes = append(boxes, box)
	}
	return boxes
}

// setBounds gives a column its bounds, or with an empty one its own range again.
func (c *columns) setBounds(column int, low, high string) {
	mention := c.bench.Data().Mention(column)
	items := strings.Split(c.bench.Settings().Text(dataset.Bounds), ",")
	items = slices.DeleteFunc(items, func(item string) bool {
		return item == "" || strings.HasPrefix(strings.TrimSpace(item), mention+"=")
	})
	if low != "" && high != "" {
		items = append(items, mention+"="+low+":"+high)
	}
	c.bench.Change(dataset.Bounds, strings.Join(items, ","))
}
