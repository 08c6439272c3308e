package test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

type labelSelector struct {
	MatchLabels      object
	MatchExpressions []struct {
		Key, Operator string
		Values        []string
	}
}

// matches knows only the operator In.
func (s labelSelector) matches(labels map[string]string) bool {
	for key, value := range s.MatchLabels {
		if labels[key] != value {
			return false
		}
	}
	for _, expression := range s.MatchExpressions {
		if expression.Operator != "In" || !slices.Contains(expression.Values, labels[expression.Key]) {
			return false
		}
	}
	return true
}

type policyRule struct {
	Ports    []policyPort
	From, To []policyPeer
}

type (
	policyPort struct{ Port int }
	policyPeer struct{ PodSelector, NamespaceSelector *labelSelector }
)

// admits says whether the rule covers a pod of the same namespace.
func (r policyRule) admits(pod map[string]string, port int) bool {
	peers := slices.Concat(r.From, r.To)
	return (len(r.Ports) == 0 || slices.Contains(r.Ports, policyPort{port})) &&
		(len(peers) == 0 || slices.ContainsFunc(peers, func(peer policyPeer) bool {
			return peer.NamespaceSelector == nil && peer.PodSelector != nil && peer.PodSelector.matches(pod)
		}))
}

// allows says whether the policies on a pod let it talk to a peer, in a direction.
func (all manifests) allows(direction string, pod, peer map[string]string, port int) bool {
	isolated := false
	for _, policy := range all.of("NetworkPolicy") {
		if !policy.Spec.PodSelector.matches(pod) || !slices.Contains(policy.Spec.PolicyTypes, direction) {
			continue
		}
		isolated = true
		rules := map[string][]policyRule{"Ingress": policy.Spec.Ingress, "Egress": policy.Spec.Egress}[direction]
		if slices.ContainsFunc(rules, func(rule policyRule) bool { return rule.admits(peer, port) }) {
			return true
		}
	}
	return !isolated
}

// calleesOf learns what a workload calls from the binary, which lists the addresses that a service lacks.
func calleesOf(t *testing.T, name string) (callees []string) {
	switch name {
	case "postgres", "redis":
		return nil
	case "import":
		return []string{"directory"}
	}
	output, _ := newHub(t, nil).run("", "serve", name)
	for _, lacking := range regexp.MustCompile(`INTENTHUB_([A-Z]+)_(?:ADDR|URL)`).FindAllStringSubmatch(output, -1) {
		callees = append(callees, strings.Replace(strings.ToLower(lacking[1]), "database", "postgres", 1))
	}
	if name == "gateway" {
		callees = append(callees, "waiting") // it is optional, so it is never lacking
	}
	slices.Sort(callees)
	return callees
}

func TestPodsGetExactlyTheCallsAndStoresThatTheyNeed(t *testing.T) {
	t.Parallel()
	all := kustomize(t, kubernetesTrial)
	for _, caller := range all.of("Deployment", "Job") {
		from := caller.Spec.Template.Metadata.Labels
		var allowed []string
		for _, callee := range all.of("Deployment") {
			to, port := callee.Spec.Template.Metadata.Labels, callee.Spec.Template.Spec.Containers[0].Ports[0].ContainerPort
			if all.allows("Egress", from, to, port) && all.allows("Ingress", to, from, port) {
				allowed = append(allowed, to[componentLabel])
			}
		}
		slices.Sort(allowed)
		name, env := from[componentLabel], all.variables(t, caller.Spec.Template)
		testbed.Same(t, "what "+name+" may call", allowed, calleesOf(t, name))
		testbed.Same(t, name+" knows PostgreSQL's URL", env["INTENTHUB_DATABASE_URL"] != "", slices.Contains(allowed, "postgres"))
		testbed.Same(t, name+" knows Redis's URL", env["INTENTHUB_REDIS_URL"] != "", slices.Contains(allowed, "redis"))
	}
}
