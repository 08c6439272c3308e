package market

// SourceOf gives what a business is read from. It is nil if there is no such business.
func (m *Market) SourceOf(id string) Source {
	entry := m.entry(id)
	if entry == nil {
		return nil
	}
	return entry.source
}
