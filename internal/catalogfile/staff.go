package catalogfile

import directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"

// staff checks the people, and that between them they do every service.
func (c *checker) staff(business *directoryv1.Business) {
	staff, services := business.GetStaff(), business.GetServices()
	if !c.fits("staff", len(staff), maxStaff) {
		return
	}
	done := make(map[string]bool, len(services))
	for _, service := range services {
		done[service.GetId()] = false
	}
	seen, someoneDoesAll := map[string]string{}, len(staff) == 0
	for i, member := range staff {
		path := index("staff", i)
		c.uniqueID(path, member.GetId(), seen)
		c.required(path+".name", member.GetName(), maxName)
		c.hours(path+".hours", member.GetHours())
		c.rota(path+".rota", member)
		c.hoursOn(path+".hoursOn", member.GetHoursOn())
		c.closures(path+".closed", member.GetClosed())
		c.features(path+".features", member.GetFeatures())
		if path := path + ".calendar"; c.given(path, member.GetCalendar(), maxURL) {
			c.url(path, member.GetCalendar(), "https", "http", "webcal")
		}
		c.skills(path+".services", member.GetServices(), done)
		someoneDoesAll = someoneDoesAll || len(member.GetServices()) == 0
	}
	for i, service := range services {
		if !someoneDoesAll && !done[service.GetId()] {
			c.fault(index("services", i), "nobody does it: add its id to the services of a member of staff")
		}
	}
}

// skills checks one person's services, and marks each in done, which has a key
// for every service of the business.
func (c *checker) skills(path string, ids []string, done map[string]bool) {
	if !c.fits(path, len(ids), maxServices) {
		return
	}
	for i, id := range ids {
		if _, listed := done[id]; listed {
			done[id] = true
		} else {
			c.fault(index(path, i), "%.63q is not the id of one of this business's services", id)
		}
	}
}
