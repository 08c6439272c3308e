package test

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/intenthub/intenthub/internal/platform/testbed"
)

// contents are the keys of a ConfigMap or a Secret, or nil if there is none of that name.
func (all manifests) contents(t *testing.T, name string) map[string]string {
	for _, m := range all.of("ConfigMap", "Secret") {
		if m.Metadata.Name != name {
			continue
		}
		contents := maps.Clone(m.Data)
		if m.Kind == "Secret" {
			for key, encoded := range m.Data {
				value, err := base64.StdEncoding.DecodeString(encoded)
				testbed.Must(t, err)
				contents[key] = string(value)
			}
		}
		return contents
	}
	return nil
}

// variables are a pod's environment, as the kubelet would put it together.
func (all manifests) variables(t *testing.T, pod podTemplate) map[string]string {
	if links := pod.Spec.EnableServiceLinks; links == nil || *links {
		t.Fatalf("%v would get service links", pod.Metadata.Labels)
	}
	env, container := imageEnv(t), pod.Spec.Containers[0]
	for _, from := range container.EnvFrom {
		source := cmp.Or(from.ConfigMapRef, from.SecretRef)
		contents := all.contents(t, source.Name)
		if contents == nil && !source.Optional {
			t.Fatalf("there is no %s", source.Name)
		}
		maps.Copy(env, contents)
	}
	for _, variable := range container.Env {
		label := strings.TrimSuffix(strings.TrimPrefix(variable.ValueFrom.FieldRef.FieldPath, "metadata.labels['"), "']")
		env[variable.Name] = cmp.Or(variable.Value, pod.Metadata.Labels[label])
	}
	return env
}

func (all manifests) workload(t *testing.T, pod podTemplate) workload {
	container := pod.Spec.Containers[0]
	w := workload{env: all.variables(t, pod), folders: map[string]string{}}
	for _, arg := range container.Args {
		for name, value := range w.env {
			arg = strings.ReplaceAll(arg, "$("+name+")", value)
		}
		w.args = append(w.args, arg)
	}
	volumes := map[string]string{}
	for _, volume := range pod.Spec.Volumes {
		volumes[volume.Name] = folderWith(t, all.contents(t, cmp.Or(volume.ConfigMap.Name, volume.Secret.SecretName)))
	}
	for _, mount := range container.VolumeMounts {
		w.folders[mount.MountPath] = volumes[mount.Name]
	}
	for _, probe := range []*httpProbe{container.StartupProbe, container.ReadinessProbe, container.LivenessProbe} {
		if probe != nil {
			w.probes = append(w.probes, endpoint{pod.Metadata.Labels[componentLabel], container.port(probe.HTTPGet.Port), probe.HTTPGet.Path})
		}
	}
	return w
}

func (all manifests) stage(t *testing.T) *stage {
	s := newStage(t)
	for _, m := range all.of("Deployment", "Job") {
		pod := m.Spec.Template
		name := pod.Metadata.Labels[componentLabel]
		s.workloads[name] = all.workload(t, pod)
		for _, service := range all.of("Service") {
			if !(labelSelector{MatchLabels: service.Spec.Selector}).matches(pod.Metadata.Labels) {
				continue
			}
			port := service.Spec.Ports[0]
			address, target := fmt.Sprintf("%s:%d", service.Metadata.Name, port.Port), pod.Spec.Containers[0].port(port.TargetPort)
			testbed.Same(t, "another workload behind "+address, s.routes[address].workload, "")
			if port.TargetPort == "grpc" { // DNS gives clients the pods' addresses, and nothing translates the port
				testbed.Same(t, address, []any{service.Spec.ClusterIP, port.Port}, []any{"None", target})
			}
			s.routes[address] = endpoint{workload: name, port: target}
		}
	}
	s.public = s.routes["intenthub-gateway:8080"]
	return s
}

func TestTrialManifestsImportAndBook(t *testing.T) {
	t.Parallel()
	booked := kustomize(t, kubernetesTrial).stage(t).run().book("")
	testbed.Same(t, "the business", booked.text("bid.business"), "salon-na-probe")
	mustContain(t, booked.text("link"), "http://localhost:8080/")
}

func TestTrialManifestsImportAndBookOverMutualTLS(t *testing.T) {
	t.Parallel()
	s := kustomize(t, trialWithTLS(t)).stage(t)
	mustContain(t, s.workloads["import"].env["INTENTHUB_TLS_CA"], "ca.crt")
	s.run().book("")
}

func TestComposeFileIsValidAndBooks(t *testing.T) {
	t.Parallel()
	// A copy, and an empty environment, keep the developer's own .env and variables out.
	config := exec.CommandContext(t.Context(), deployProgram(t, "docker-compose"), "config", "--format", "json")
	config.Dir = folderWith(t, map[string]string{"docker-compose.yml": deployFile(t, "docker-compose.yml"), ".env": "INTENTHUB_HOLD_TTL=7m\n"})
	config.Env = []string{"HOME=" + config.Dir}
	var file struct {
		Services map[string]struct {
			Command     []string
			Environment map[string]string
			Ports       []struct{ Target int }
		}
	}
	testbed.Must(t, json.Unmarshal(outputOf(t, config), &file))

	check := regexp.MustCompile(`HEALTHCHECK .*"http://127.0.0.1:(\d+)(/\w+)"`).FindStringSubmatch(deployFile(t, "deploy/Dockerfile"))
	opsPort, err := strconv.Atoi(check[1])
	testbed.Must(t, err)
	s := newStage(t)
	for name, service := range file.Services {
		w := workload{service.Command, imageEnv(t), map[string]string{"/data": t.TempDir()}, []endpoint{{name, opsPort, check[2]}}}
		maps.Copy(w.env, service.Environment)
		s.workloads[name] = w
		for _, port := range []int{9090, 5432, 6379} {
			s.routes[fmt.Sprintf("%s:%d", name, port)] = endpoint{workload: name, port: port}
		}
	}
	s.public = endpoint{workload: "gateway", port: file.Services["gateway"].Ports[0].Target}
	testbed.Same(t, "a setting from .env", s.workloads["ledger"].env["INTENTHUB_HOLD_TTL"], "7m")
	testbed.Same(t, "a sample business", s.run().book("").get("bid.sample"), any(true))
}
