package agenda

import (
	"fmt"
	"strconv"

	"github.com/intenthub/intenthub/gateway/web/form"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

type strangersPage struct {
	// Full and Left are lengths of time, in words. Left is empty if it is not known.
	Full, Left        string
	Refused, Refilled bool
	Limit, Period     *form.Form
}

// strangerBudget shows what strangers may still book, and refills or raises it.
func (c *request) strangerBudget() error {
	ctx := c.R.Context()
	budget, err := c.ledger.Strangers.GetStrangerBudget(ctx, &ledgerv1.GetStrangerBudgetRequest{Business: c.Business})
	if err != nil {
		return err
	}
	p := &strangersPage{Refused: budget.GetRefused(), Refilled: c.R.URL.Query().Has("refilled"), Limit: c.limitForm(budget), Period: c.periodForm()}
	if c.Posted() {
		p.Limit.Read(c.R.PostForm)
		if err := p.Limit.ShowError(c.refill()); err != nil {
			return err
		}
		if !p.Limit.Refused() {
			return c.Redirect("/panel/strangers?refilled")
		}
	}
	if budget.Left != nil {
		p.Full, p.Left = c.length(budget.GetFull()), c.length(budget.GetLeft())
	}
	return c.Show(statusOf(p.Limit), "strangers", p)
}

// refill changes the limit too, if the form has one.
func (c *request) refill() error {
	request := &ledgerv1.RefillStrangerBudgetRequest{Business: c.Business}
	if c.R.PostForm.Has("multiple") {
		multiple, _ := strconv.ParseInt(c.Param("multiple"), 10, 32) // text that is no number gives a value that the ledger refuses
		request.Multiple = new(int32(multiple))
	}
	_, err := c.ledger.Strangers.RefillStrangerBudget(c.R.Context(), request)
	return err
}

// limitForm offers each multiple of the usual budget.
func (c *request) limitForm(budget *ledgerv1.GetStrangerBudgetResponse) *form.Form {
	usual := budget.GetFull() / int64(budget.GetMultiple())
	var choices []form.Option
	for multiple := int64(1); multiple <= int64(budget.GetMaxMultiple()); multiple++ {
		label := fmt.Sprintf("× %d", multiple)
		if usual > 0 {
			label = fmt.Sprintf("%s (%s)", c.length(usual*multiple), label)
		}
		choices = append(choices, form.Option{Value: fmt.Sprint(multiple), Label: label})
	}
	return form.Of(c.inputs().Options("select", "multiple", choices, fmt.Sprint(budget.GetMultiple())))
}

// length writes seconds as "2 h 30 min".
func (c *request) length(seconds int64) string {
	hours, minutes := seconds/3600, seconds/60%60
	if minutes == 0 {
		return c.Word("length.hours", fmt.Sprint(hours))
	}
	return c.Word("length.minutes", fmt.Sprint(hours), fmt.Sprint(minutes))
}
