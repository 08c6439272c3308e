version: v2
modules:
  - path: proto
lint:
  use: [STANDARD, COMMENTS]
  except:
    - COMMENT_ONEOF
  ignore: [proto/buf, proto/google]
breaking:
  use: [FILE]
  ignore: [proto/buf, proto/google]
