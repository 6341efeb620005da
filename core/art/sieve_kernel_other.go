//go:build !amd64 || purego

package art

func kernel(p *pass) { portableKernel(p) }
