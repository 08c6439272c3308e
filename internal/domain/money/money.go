// Package money holds exact amounts of Polish złoty.
package money

import (
	"errors"
	"strconv"
	"strings"

	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Currency is the one currency that the hub trades in.
const Currency = "PLN"

// Max is the largest amount that Parse accepts: 9,999,999.99.
const Max Amount = 999_999_999

var errAmount = errors.New(`must be an amount from 0 to 9999999.99 with at most two decimals, such as "80.00"`)

// Amount is a number of grosze.
type Amount int64

// Parse reads "80", "79.9" or "79.90".
func Parse(text string) (Amount, error) {
	whole, fraction, dotted := strings.Cut(text, ".")
	if whole == "" || len(fraction) > 2 || dotted && fraction == "" {
		return 0, errAmount
	}
	grosze, err := strconv.ParseUint(whole+fraction+"00"[len(fraction):], 10, 63)
	if err != nil || Amount(grosze) > Max {
		return 0, errAmount
	}
	return Amount(grosze), nil
}

// String gives the amount with two decimals.
func (a Amount) String() string {
	return strconv.Itoa(int(a/100)) + "." + strconv.Itoa(int(100 + a%100))[1:]
}

// Proto gives the amount with its currency.
func (a Amount) Proto() *marketv1.Money {
	return &marketv1.Money{Amount: a.String(), Currency: Currency}
}
