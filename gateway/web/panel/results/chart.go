package results

// The plot's own units. It is stretched to whatever room the page has.
const (
	plotHeight  = 1000
	columnPitch = 10
	columnGap   = 2
)

// chart is stacked columns, with the same figures as a table.
type chart struct {
	Name          string
	Width, Height int
	// Top and Middle are the values at the plot's upper edge and half-way up. First and Last are the days at its sides.
	Top, Middle, First, Last string
	Legend                   []figure // with each series' total
	Columns                  []column
	IsEmpty                  bool
}

type figure struct{ Series, Value string }

type column struct {
	Label    string
	X, Width int
	Figures  []figure
	Bars     []bar // of the figures that are not zero
}

type bar struct {
	figure
	Y, Height int64
}

func newChart(name string, write writer, periods []period, stacked []series, format func(int64) string) chart {
	values, totals, highest := make([][]int64, len(periods)), make([]int64, len(stacked)), int64(0)
	for i, p := range periods {
		var height int64
		for j, s := range stacked {
			value := p.sum(s.of)
			values[i] = append(values[i], value)
			totals[j] += value
			height += value
		}
		highest = max(highest, height)
	}
	top := roundUp(highest)
	c := chart{
		Name: name, Width: columnPitch * len(periods), Height: plotHeight, IsEmpty: highest == 0, Top: format(top), Middle: format(top / 2),
		First: write.day(periods[0].first()), Last: write.day(periods[len(periods)-1].last()), Legend: figuresOf(stacked, totals, format),
	}
	for i, p := range periods {
		figures := figuresOf(stacked, values[i], format)
		c.Columns = append(c.Columns, column{
			Label: write.days(p.first(), p.last()), X: i*columnPitch + columnGap/2, Width: columnPitch - columnGap, Figures: figures, Bars: stack(figures, values[i], top),
		})
	}
	return c
}

func figuresOf(stacked []series, values []int64, format func(int64) string) (figures []figure) {
	for i, s := range stacked {
		figures = append(figures, figure{s.name, format(values[i])})
	}
	return figures
}

// stack puts each value on the one before it. SVG counts downwards from the top.
func stack(figures []figure, values []int64, top int64) (bars []bar) {
	var below int64
	for i, value := range values {
		from, to := below*plotHeight/top, (below+value)*plotHeight/top
		if value > 0 {
			bars = append(bars, bar{figure: figures[i], Y: plotHeight - to, Height: to - from})
		}
		below += value
	}
	return bars
}

// roundUp gives the least round number that is no less than a value, and whose half is whole.
func roundUp(value int64) int64 {
	for scale := int64(1); ; scale *= 10 {
		for _, step := range []int64{2, 3, 4, 6, 8, 10, 12, 16} {
			if round := step * scale; round >= value && round%2 == 0 {
				return round
			}
		}
	}
}
