package directory

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/intenthub/intenthub/internal/domain/lexicon"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// maxRememberedJobs bounds the names whose jobs are kept, to about 10 MiB.
const maxRememberedJobs = 50_000

// resolver gives businesses their official towns, and services their jobs. That
// happens on the way out, so that an export keeps what was written and a
// better lexicon reaches what is already stored.
type resolver struct {
	lex  *lexicon.Lexicon
	jobs *lru.Cache[serviceName, string] // price lists repeat one another
}

type serviceName struct{ trade, name string }

func newResolver(lex *lexicon.Lexicon) resolver {
	jobs, _ := lru.New[serviceName, string](maxRememberedJobs) // it fails only for a size below one
	return resolver{lex, jobs}
}

func (r resolver) resolve(businesses []*directoryv1.Business) {
	for _, business := range businesses {
		business.Town = r.lex.Town(business.GetTown())
		for _, service := range business.GetServices() {
			if service.GetJob() == "" {
				service.Job = r.jobOf(serviceName{service.GetTrade(), service.GetName()})
			}
		}
	}
}

func (r resolver) jobOf(service serviceName) string {
	job, known := r.jobs.Get(service)
	if !known {
		job = r.lex.Classify(service.trade, service.name)
		r.jobs.Add(service, job)
	}
	return job
}
