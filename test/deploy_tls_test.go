package test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"maps"
	"net"
	"path/filepath"
	"testing"
	"time"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

// peerCertificate returns a folder with tls.crt and tls.key for loopback, and the ca.crt of a new authority.
func peerCertificate(t *testing.T) string {
	t.Helper()
	authorityKey, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	testbed.Must(t, err)
	peerKey, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	testbed.Must(t, err)
	until := time.Now().Add(time.Hour)
	authority := &x509.Certificate{
		Subject: pkix.Name{CommonName: "authority"}, NotAfter: until, IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign,
	}
	peer := &x509.Certificate{
		Subject: pkix.Name{CommonName: "peer"}, NotAfter: until, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth, x509.ExtKeyUsageClientAuth},
	}
	sign := func(template *x509.Certificate, key *ecdsa.PrivateKey) string {
		signed, err := x509.CreateCertificate(rand.Reader, template, authority, key.Public(), authorityKey)
		testbed.Must(t, err)
		return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed}))
	}
	key, err := x509.MarshalECPrivateKey(peerKey)
	testbed.Must(t, err)
	return folderWith(t, map[string]string{
		"ca.crt": sign(authority, authorityKey), "tls.crt": sign(peer, peerKey),
		"tls.key": string(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: key})),
	})
}

func TestMutualTLSAdmitsOnlyPeersOfTheAuthority(t *testing.T) {
	t.Parallel()
	const token = "only-for-these-tests"
	ours, foreign := peerCertificate(t), peerCertificate(t)
	cert, key, authority := filepath.Join(ours, "tls.crt"), filepath.Join(ours, "tls.key"), filepath.Join(ours, "ca.crt")
	shared := settings{"CLUSTER_TOKEN": token, "TLS_CERT": cert, "TLS_KEY": key, "TLS_CA": authority}
	back := newHub(t, settings{"CATALOG": catalogOf(t, salon("ola", nil))})
	maps.Copy(back.settings, shared)
	address := back.start().settings["GRPC_LISTEN"]
	for _, name := range []string{"INTENT", "BROKER", "LEDGER", "LIMITER", "SESSION", "DIRECTORY", "DESK"} {
		shared[name+"_ADDR"] = address
	}
	newHub(t, shared, "gateway").start().visitor().book("")

	// Each peer has the token and trusts the hub, so only its own certificate differs.
	export := func(security *tls.Config) error {
		conn, err := rpc.Dial(address, token, security)
		testbed.Must(t, err)
		defer conn.Close()
		_, err = directoryv1.NewDirectoryServiceClient(conn).Export(t.Context(), &directoryv1.ExportRequest{})
		return err
	}
	member, err := rpc.MutualTLS(cert, key, authority)
	testbed.Must(t, err)
	stranger, err := rpc.MutualTLS(filepath.Join(foreign, "tls.crt"), filepath.Join(foreign, "tls.key"), authority)
	testbed.Must(t, err)
	testbed.Must(t, export(member))
	testbed.Fails(t, export(stranger), apierror.Unavailable)
	testbed.Fails(t, export(&tls.Config{RootCAs: member.RootCAs}), apierror.Unavailable)
	testbed.Fails(t, export(nil), apierror.Unavailable)
}
