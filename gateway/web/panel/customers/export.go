package customers

import (
	"context"
	"encoding/csv"
	"io"
	"log/slog"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/intenthub/intenthub/internal/domain/contact"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

const (
	// exportTimeout is longer than a page's, since the file is sent as fast as its reader takes it.
	exportTimeout = 30 * time.Second
	// byteOrderMark tells Excel that the file is UTF-8.
	byteOrderMark = "\uFEFF"
)

// formulaStart finds where a spreadsheet could begin a formula: at a cell's start, or
// after a comma or a semicolon, either of which it may take for the separator.
var formulaStart = regexp.MustCompile(`(^|[,;])([ "]*)([=+\-@＝＋－＠])`)

// export sends all customers as CSV, a page at a time.
func (c *request) export() error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(c.R.Context()), exportTimeout)
	defer cancel()
	page, err := c.ledger.Customers.ExportCustomers(ctx, &ledgerv1.ExportCustomersRequest{Business: c.Business})
	if err != nil {
		return err
	}
	file := c.beginExport()
	for {
		rows := make([][]string, len(page.GetCustomers()))
		for i, customer := range page.GetCustomers() {
			rows[i] = c.exportRow(customer)
		}
		hasClientLeft := file.WriteAll(rows) != nil
		if hasClientLeft || page.GetNext() == "" {
			return nil
		}
		page, err = c.ledger.Customers.ExportCustomers(ctx, &ledgerv1.ExportCustomersRequest{Business: c.Business, After: page.GetNext()})
		if err != nil {
			slog.WarnContext(ctx, "cannot finish an export of customers", "error", err)
			panic(http.ErrAbortHandler) // fails the download, so that part of the file never passes for the whole
		}
	}
}

// beginExport writes the headers and the columns' names.
func (c *request) beginExport() *csv.Writer {
	header := c.W.Header()
	header.Set("Content-Type", "text/csv; charset=utf-8")
	header.Set("Content-Disposition", `attachment; filename="`+c.Word("export.file")+"-"+c.exportDate(time.Now().Unix())+`.csv"`)
	header.Set("X-Content-Type-Options", "nosniff")
	_, _ = io.WriteString(c.W, byteOrderMark) // a failure shows in the next write
	file := csv.NewWriter(c.W)
	file.UseCRLF = true
	file.Comma = rune(c.Word("export.separator")[0])
	_ = file.Write(strings.Split(c.Word("export.columns"), "|"))
	return file
}

func (c *request) exportRow(customer *ledgerv1.Customer) []string {
	blocked := ""
	if customer.GetBlocked() {
		blocked = c.Word("export.yes")
	}
	return []string{
		textCell(customer.GetName()), phoneCell(customer.GetPhone()), textCell(customer.GetEmail()), textCell(strings.Join(customer.GetOtherNames(), " / ")),
		strconv.Itoa(int(customer.GetVisits())), strconv.Itoa(int(customer.GetNoShows())), strconv.Itoa(int(customer.GetCancelled())),
		c.exportDate(customer.GetLastVisit()), c.exportDate(customer.GetNextVisit()), blocked, textCell(customer.GetNote()),
	}
}

func (c *request) exportDate(instant int64) string {
	if instant == 0 {
		return ""
	}
	return c.Local(instant).Format(time.DateOnly)
}

// textCell puts a text on one line, with an apostrophe wherever a spreadsheet could take it for a formula, a number or a date.
func textCell(text string) string {
	text = formulaStart.ReplaceAllString(strings.Join(strings.Fields(text), " "), "$1$2'$3")
	if text != "" && text[0] != '\'' && !strings.ContainsFunc(text, unicode.IsLetter) {
		return "'" + text
	}
	return text
}

// phoneCell writes "(+48) 601 234 567", which a spreadsheet keeps as text and the hub reads back.
func phoneCell(phone string) string {
	code, number, isSpaced := strings.Cut(contact.SpacedPhone(phone), " ")
	if !isSpaced {
		return textCell(phone)
	}
	return "(" + code + ") " + number
}
