package web

import (
	"path"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

var loaders = map[string]api.Loader{
	".ts":    api.LoaderTS,
	".js":    api.LoaderJS,
	".css":   api.LoaderCSS,
	".woff2": api.LoaderDataURL,
}

// readEmbedded makes esbuild read Sources instead of the disk.
func readEmbedded(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		if strings.HasPrefix(args.Path, "data:") || strings.HasPrefix(args.Path, "#") {
			return api.OnResolveResult{Path: args.Path, External: true}, nil
		}
		file := path.Join(path.Dir(args.Importer), args.Path)
		if path.Ext(file) == "" {
			file += ".ts"
		}
		return api.OnResolveResult{Path: file, Namespace: "web"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		source, err := Sources.ReadFile(args.Path)
		return api.OnLoadResult{Contents: new(string(source)), Loader: loaders[path.Ext(args.Path)]}, err
	})
}
