package desk

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/database"
	"github.com/intenthub/intenthub/internal/platform/ids"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
)

// keys holds a plain hash of each key, which is enough for 130 random bits.
const keys = protoTable[*deskv1.Key]("agent_keys")

// RegisterAgent implements the RPC.
func (s *Server) RegisterAgent(ctx context.Context, req *deskv1.RegisterAgentRequest) (*deskv1.RegisterAgentResponse, error) {
	secret := "ihk_" + ids.New()
	key := &deskv1.Key{Id: ids.New(), Agent: req, Standing: deskv1.KeyStanding_KEY_STANDING_ORDINARY, CreatedAt: time.Now().UnixMilli()}
	return &deskv1.RegisterAgentResponse{Key: secret, Id: key.GetId()}, s.config.DB.Write(ctx, func(tx database.Tx) error {
		_, err := keys.add(ctx, tx, key.GetId(), ids.Digest(secret), key)
		return err
	})
}

// CheckKey implements the RPC.
func (s *Server) CheckKey(ctx context.Context, req *deskv1.CheckKeyRequest) (*deskv1.CheckKeyResponse, error) {
	key, err := keys.find(ctx, s.config.DB, "digest", ids.Digest(req.GetKey()))
	if err != nil {
		return nil, err
	}
	if key == nil || key.GetStanding() == deskv1.KeyStanding_KEY_STANDING_REVOKED {
		return nil, apierror.KeyRequired
	}
	return &deskv1.CheckKeyResponse{Key: key}, nil
}

// ListKeys implements the RPC.
func (s *Server) ListKeys(ctx context.Context, req *deskv1.ListKeysRequest) (*deskv1.ListKeysResponse, error) {
	latest, err := keys.latest(ctx, s.config.DB, req.GetLimit())
	return &deskv1.ListKeysResponse{Keys: latest}, err
}

// SetKeyStanding implements the RPC.
func (s *Server) SetKeyStanding(ctx context.Context, req *deskv1.SetKeyStandingRequest) (*deskv1.SetKeyStandingResponse, error) {
	return &deskv1.SetKeyStandingResponse{}, s.config.DB.Write(ctx, func(tx database.Tx) error {
		key, err := keys.find(ctx, tx, "id", req.GetId())
		if err != nil {
			return err
		}
		if key == nil {
			return apierror.NotFound.Withf("There is no key with that id.")
		}
		key.Standing = req.GetStanding()
		encoded, err := proto.Marshal(key)
		if err != nil {
			return err
		}
		_, err = tx.Exec(ctx, `UPDATE agent_keys SET record = $2 WHERE id = $1`, key.GetId(), encoded)
		return err
	})
}
