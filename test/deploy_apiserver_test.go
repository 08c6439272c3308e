package test

import (
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// apiServer is a real Kubernetes API server with no nodes, so nothing applied to it runs.
type apiServer struct {
	t      *testing.T
	origin string
	client *http.Client
}

func startAPIServer(t *testing.T) apiServer {
	t.Helper()
	etcd, server, ctx := deployProgram(t, "etcd"), deployProgram(t, "kube-apiserver"), context.WithoutCancel(t.Context())
	store, peers := "http://"+testbed.FreeAddress(t), "http://"+testbed.FreeAddress(t)
	testbed.Start(t, exec.CommandContext(ctx, etcd, "--data-dir", t.TempDir(), "--listen-client-urls", store, "--advertise-client-urls", store,
		"--listen-peer-urls", peers, "--initial-advertise-peer-urls", peers, "--initial-cluster", "default="+peers), os.Kill, answersOK(t, store+"/health"))

	address, keys := testbed.FreeAddress(t), peerCertificate(t)
	host, port, _ := net.SplitHostPort(address)
	cert, key, authority := filepath.Join(keys, "tls.crt"), filepath.Join(keys, "tls.key"), filepath.Join(keys, "ca.crt")
	security, err := rpc.MutualTLS(cert, key, authority)
	testbed.Must(t, err)
	s := apiServer{t, "https://" + address, &http.Client{Transport: &http.Transport{TLSClientConfig: security}, Timeout: 30 * time.Second}}
	testbed.Start(t, exec.CommandContext(ctx, server, "--etcd-servers", store, "--bind-address", host, "--secure-port", port,
		"--advertise-address", host, "--endpoint-reconciler-type", "none", "--service-cluster-ip-range", "10.96.0.0/24",
		"--tls-cert-file", cert, "--tls-private-key-file", key, "--client-ca-file", authority, "--authorization-mode", "AlwaysAllow",
		"--allow-privileged", // so that pod security is what objects to one
		"--service-account-issuer", s.origin, "--service-account-key-file", key, "--service-account-signing-key-file", key,
	), os.Kill, func() bool {
		time.Sleep(100 * time.Millisecond) // each early request costs the server a page of log
		return s.complaint(http.MethodGet, "/readyz", "") == ""
	})
	return s
}

func answersOK(t *testing.T, url string) func() bool {
	return func() bool {
		answer, err := send(t.Context(), http.MethodGet, url, "", nil)
		return err == nil && answer.status == http.StatusOK
	}
}

// complaint is a request's error or its warnings. It is empty if there are none.
func (s apiServer) complaint(method, path, body string) string {
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.origin+path, strings.NewReader(body))
	testbed.Must(s.t, err)
	request.Header.Set("Content-Type", "application/apply-patch+yaml")
	response, err := s.client.Do(request)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	testbed.Must(s.t, err)
	if response.StatusCode >= http.StatusMultipleChoices {
		return response.Status + " " + string(text)
	}
	return strings.Join(response.Header.Values("Warning"), "\n")
}

// apply is a strict server-side apply, and returns its complaint. It is a dry run for all
// but a namespace, which must exist for its pod security level to be checked.
func (s apiServer) apply(m manifest) string {
	group, query := "/apis", "?fieldManager=test&fieldValidation=Strict"
	if m.APIVersion == "v1" {
		group = "/api"
	}
	group = path.Join(group, m.APIVersion)
	if m.Kind != "Namespace" {
		group, query = path.Join(group, "namespaces", m.Metadata.Namespace), query+"&dryRun=All"
	}
	plural := strings.NewReplacer("policys", "policies", "sss", "sses").Replace(strings.ToLower(m.Kind) + "s")
	return s.complaint(http.MethodPatch, path.Join(group, plural, m.Metadata.Name)+query, string(m.whole))
}

func TestKubernetesAcceptsTheManifestsAsRestricted(t *testing.T) {
	t.Parallel()
	server := startAPIServer(t)
	for _, dir := range []string{kubernetesBase, kubernetesTrial, trialWithTLS(t)} {
		for _, m := range kustomize(t, dir) {
			if complaint := server.apply(m); complaint != "" {
				t.Errorf("%s, %s %s: %s", dir, m.Kind, m.Metadata.Name, complaint)
			}
		}
	}

	// The same check finds faults where there are some.
	sound := kustomize(t, kubernetesBase).of("Deployment")[0]
	for fault, want := range map[string]string{`"privileged":true`: "would violate PodSecurity", `"misspelt":true`: "field not declared"} {
		faulty := sound
		faulty.whole = []byte(strings.Replace(string(sound.whole), `"allowPrivilegeEscalation":false`, fault, 1))
		mustContain(t, server.apply(faulty), want, strings.Split(fault, `"`)[1])
	}
}
