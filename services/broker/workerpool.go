package broker

import "time"

// linger is how long a goroutine waits for another job before it ends.
const linger = 20 * time.Millisecond

// workerPool runs each job at once, on a goroutine that has just finished another if
// there is one. Growing a new stack is a twentieth of a call to an agent.
type workerPool chan func()

func (c workerPool) do(job func()) {
	select {
	case c <- job:
	default:
		go c.work(job)
	}
}

func (c workerPool) work(job func()) {
	idle := time.NewTimer(linger)
	for {
		job()
		idle.Reset(linger)
		select {
		case job = <-c:
		case <-idle.C:
			return
		}
	}
}
