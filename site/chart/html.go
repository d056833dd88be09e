package chart

import (
	"encoding/json"
	"fmt"
	"html"
	"strings"

	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/frontier/frontier/pathfind/english"
)

// Rows is the chart's data as text, with a row of headings first.
func (c *Chart) Rows() [][]string {
	heading := []string{c.XLabel}
	for _, series := range c.Series {
		name := series.Name
		if name == "" {
			name = c.YLabel
		}
		heading = append(heading, name)
	}
	rows := [][]string{heading}
	for i, label := range c.Labels() {
		row := []string{label}
		for _, series := range c.Series {
			row = append(row, Number(series.Values[i]))
		}
		rows = append(rows, row)
	}
	return rows
}

// Describe says what the chart plots, for a reader who cannot see it.
func (c *Chart) Describe() string {
	var names []string
	for _, series := range c.Series {
		if series.Name != "" {
			names = append(names, series.Name)
		}
	}
	words := english.Capitalise(c.Kind.String()) + " chart"
	for _, part := range [][2]string{{": ", c.Title}, {", for ", strings.Join(names, ", ")}, {", by ", c.XLabel}} {
		if part[1] != "" {
			words += part[0] + part[1]
		}
	}
	return words + "."
}

// HTML gives the chart as a fragment: its table, and the options with which ECharts draws it.
func (c *Chart) HTML() (string, error) {
	if err := c.Validate(); err != nil {
		return "", err
	}
	options, err := json.Marshal(c.options()) // which escapes every <, so no label can end the script element
	if err != nil {
		return "", err
	}
	var b strings.Builder
	b.WriteString(`<figure class="chart" data-bundle="player" data-lazy-bundle="echarts"`)
	if c.ID != "" {
		fmt.Fprintf(&b, ` id="%s"`, html.EscapeString(c.ID))
	}
	b.WriteString(">")
	if c.Title != "" {
		fmt.Fprintf(&b, `<p class="chart-title">%s</p>`, html.EscapeString(c.Title))
	}
	description := html.EscapeString(c.Describe())
	fmt.Fprintf(&b, `<div class="chart-plot" role="img" aria-label="%s" hidden></div><script type="application/json">%s</script>`, description, options)
	fmt.Fprintf(&b, `<details open><summary>Data</summary>%s</details>`, Table("Data. "+c.Describe(), c.Rows()))
	if c.Caption != "" {
		fmt.Fprintf(&b, `<figcaption>%s</figcaption>`, html.EscapeString(c.Caption))
	}
	return b.String() + "</figure>", nil
}

// Table writes rows of text as HTML. The first row and the first column are
// headings, and the last cell of a short row spans the rest.
func Table(label string, rows [][]string) string {
	var b strings.Builder
	fmt.Fprintf(&b, `<div class="data-table" role="group" tabindex="0" aria-label="%s"><table><thead><tr>`, html.EscapeString(label))
	for _, heading := range rows[0] {
		if heading == "" {
			b.WriteString("<td></td>")
		} else {
			b.WriteString(`<th scope="col">` + html.EscapeString(heading) + "</th>")
		}
	}
	b.WriteString("</tr></thead><tbody>")
	for _, row := range rows[1:] {
		b.WriteString(`<tr><th scope="row">` + html.EscapeString(row[0]) + "</th>")
		for i, cell := range row[1:] {
			span := ""
			if missing := len(rows[0]) - len(row); missing > 0 && i == len(row)-2 {
				span = fmt.Sprintf(` colspan="%d"`, missing+1)
			}
			b.WriteString("<td" + span + ">" + html.EscapeString(cell) + "</td>")
		}
		b.WriteString("</tr>")
	}
	return b.String() + "</tbody></table></div>"
}

// options is assembled from go-echarts' parts, since its charts package would bring html/template into the browser engine.
type options struct {
	Color   []string     `json:"color"`
	Legend  opts.Legend  `json:"legend"`
	Tooltip opts.Tooltip `json:"tooltip"`
	XAxis   opts.XAxis   `json:"xAxis"`
	YAxis   opts.YAxis   `json:"yAxis"`
	Series  []plotted    `json:"series"`
}

type plotted struct {
	Name string `json:"name"`
	Type string `json:"type"`
	Data []any  `json:"data"`
}

func (c *Chart) options() options {
	o := options{
		Color:   Colours,
		Legend:  opts.Legend{Show: opts.Bool(len(c.Series) > 1)},
		Tooltip: opts.Tooltip{Trigger: "axis"},
		XAxis:   opts.XAxis{Type: "value", Name: c.XLabel, NameLocation: "middle", NameGap: 26, Scale: opts.Bool(true)},
		YAxis:   opts.YAxis{Type: "value", Name: c.YLabel},
	}
	numeric := len(c.X) > 0 && c.Kind != Bar
	if !numeric {
		o.XAxis.Type, o.XAxis.Data = "category", c.Labels()
	} else if c.Kind == Line {
		o.XAxis.Min, o.XAxis.Max = "dataMin", "dataMax"
	}
	if c.LogY {
		o.YAxis.Type = "log"
	}
	for _, series := range c.Series {
		data := make([]any, len(series.Values))
		for i, value := range series.Values {
			if !isGap(value) && (value > 0 || !c.LogY) {
				data[i] = value
			}
			if numeric {
				data[i] = [2]any{c.X[i], data[i]}
			}
		}
		o.Series = append(o.Series, plotted{series.Name, c.Kind.String(), data})
	}
	return o
}
