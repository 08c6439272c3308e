package test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

const (
	kubernetesBase  = "../deploy/kubernetes/base"
	kubernetesTrial = "../deploy/kubernetes/trial"
	componentLabel  = "app.kubernetes.io/component"
)

// manifest has the fields that these tests read, of every kind of Kubernetes object.
type manifest struct {
	whole            []byte // as JSON
	APIVersion, Kind string
	Metadata         struct{ Name, Namespace string }
	Data             map[string]string
	Spec             struct {
		Template        podTemplate
		Selector        object
		ClusterIP       string
		Ports           []servicePort
		PodSelector     labelSelector
		PolicyTypes     []string
		Ingress, Egress []policyRule
	}
}

type servicePort struct {
	Port       int
	TargetPort string
}

type podTemplate struct {
	Metadata struct{ Labels map[string]string }
	Spec     struct {
		EnableServiceLinks *bool
		Containers         []podContainer
		Volumes            []struct {
			Name      string
			ConfigMap struct{ Name string }
			Secret    struct{ SecretName string }
		}
	}
}

type podContainer struct {
	Args []string
	Env  []struct {
		Name, Value string
		ValueFrom   struct{ FieldRef struct{ FieldPath string } }
	}
	EnvFrom []struct {
		ConfigMapRef, SecretRef struct {
			Name     string
			Optional bool
		}
	}
	Ports []struct {
		Name          string
		ContainerPort int
	}
	VolumeMounts                                []struct{ Name, MountPath string }
	StartupProbe, ReadinessProbe, LivenessProbe *httpProbe
}

type httpProbe struct{ HTTPGet struct{ Path, Port string } }

// port is the number of a named port, or 0.
func (c podContainer) port(name string) int {
	for _, port := range c.Ports {
		if port.Name == name {
			return port.ContainerPort
		}
	}
	return 0
}

type manifests []manifest

func (all manifests) of(kinds ...string) manifests {
	return slices.DeleteFunc(slices.Clone(all), func(m manifest) bool { return !slices.Contains(kinds, m.Kind) })
}

func deployProgram(t *testing.T, name string) string {
	t.Helper()
	path, err := filepath.Abs(testbed.Program(t, name, "../bin/kube/bin/"+name))
	testbed.Must(t, err)
	return path
}

// outputOf runs a command that must succeed, and returns its standard output.
func outputOf(t *testing.T, command *exec.Cmd) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command.Args, err, &complaints)
	}
	return output
}

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		testbed.Must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func deployFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", path))
	testbed.Must(t, err)
	return string(text)
}

func kustomize(t *testing.T, dir string) manifests {
	t.Helper()
	return parseManifests(t, outputOf(t, exec.CommandContext(t.Context(), deployProgram(t, "kustomize"), "build", dir)))
}

func parseManifests(t *testing.T, text []byte) (all manifests) {
	t.Helper()
	for documents := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document object
		err := documents.Decode(&document)
		if errors.Is(err, io.EOF) {
			return all
		}
		testbed.Must(t, err)
		var m manifest
		m.whole, err = json.Marshal(document)
		testbed.Must(t, err)
		testbed.Must(t, json.Unmarshal(m.whole, &m))
		all = append(all, m)
	}
}

// trialWithTLS is an overlay that adds the mutual TLS component, and its secret, to the trial.
func trialWithTLS(t *testing.T) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(peerCertificate(t))
	testbed.Must(t, err)
	root, err := filepath.Abs("../deploy/kubernetes")
	testbed.Must(t, err)
	root, err = filepath.Rel(dir, root) // kustomize takes no absolute path
	testbed.Must(t, err)
	testbed.Must(t, os.WriteFile(filepath.Join(dir, "kustomization.yaml"), []byte(`
namespace: intenthub-trial
resources: [`+root+`/trial]
components: [`+root+`/mutual-tls]
secretGenerator: [{name: intenthub-peer-tls, files: [tls.crt, tls.key, ca.crt]}]
`), 0o600))
	return dir
}
