package main

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/internal/platform/ids"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
)

func (s *operatorSettings) tokenFile() string { return filepath.Join(s.DataDir, "cluster-token") }

// clusterToken is the one that was set, or else the one in the data folder.
func (s *operatorSettings) clusterToken() (string, error) {
	if s.ClusterToken != "" {
		return string(s.ClusterToken), s.ClusterToken.check()
	}
	stored, err := os.ReadFile(s.tokenFile())
	if err == nil && len(stored) == 0 { // a crash came between making the file and writing it
		err = fs.ErrNotExist
	}
	if err != nil {
		return "", fmt.Errorf("is not set, and no hub has made one in the data folder: %w", err)
	}
	return strings.TrimSpace(string(stored)), nil
}

// ensureClusterToken is clusterToken for a server, which makes one if there is none.
func (s *operatorSettings) ensureClusterToken() (string, error) {
	found, err := s.clusterToken()
	if !errors.Is(err, fs.ErrNotExist) {
		return found, blame("CLUSTER_TOKEN", err)
	}
	made := ids.New()
	if err = os.MkdirAll(s.DataDir, 0o700); err == nil {
		err = os.WriteFile(s.tokenFile(), []byte(made+"\n"), 0o600)
	}
	return made, blame("DATA_DIR", err)
}

// security is nil where no TLS is set.
func (s *operatorSettings) security() (*tls.Config, error) {
	if s.TLSCert+s.TLSKey+s.TLSCA == "" {
		return nil, nil
	}
	config, err := rpc.MutualTLS(s.TLSCert, s.TLSKey, s.TLSCA)
	if err != nil {
		return nil, fmt.Errorf("mutual TLS needs INTENTHUB_TLS_CERT, INTENTHUB_TLS_KEY and INTENTHUB_TLS_CA (--tls-cert, --tls-key, --tls-ca): %w", err)
	}
	return config, nil
}

// dial reaches a service of a running hub: at its own address, or else at the hub's.
func (s *operatorSettings) dial(own address) (*grpc.ClientConn, error) {
	token, err := s.clusterToken()
	if err != nil {
		return nil, blame("CLUSTER_TOKEN", err)
	}
	security, err := s.security()
	if err != nil {
		return nil, err
	}
	return rpc.Dial(cmp.Or(string(own), s.GRPCListen.reachable()), token, security)
}

func (s *operatorSettings) dialDirectory() (directoryv1.DirectoryServiceClient, io.Closer, error) {
	conn, err := s.dial(s.DirectoryAddr)
	return directoryv1.NewDirectoryServiceClient(conn), conn, err
}

// callAt makes some calls to one service of a running hub.
func callAt[C any](s *operatorSettings, own address, newClient func(grpc.ClientConnInterface) C, call func(C) error) error {
	conn, err := s.dial(own)
	if err != nil {
		return err
	}
	defer conn.Close()
	return call(newClient(conn))
}
