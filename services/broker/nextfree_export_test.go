package broker

// CrowdDiaries makes the cache of diaries too full for a listing to add to it.
func (s *Server) CrowdDiaries() { s.diaries.bytes += maxBrowsedBytes }

// CachedDiaries lists the businesses in the cache, the next to be evicted first.
func (s *Server) CachedDiaries() []string { return s.diaries.entries.Keys() }
