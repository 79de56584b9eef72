package manual

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func pages(t *testing.T) []string {
	t.Helper()
	docs, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	if err != nil || len(docs) == 0 {
		t.Fatal("no pages", err)
	}
	return append(docs, filepath.Join(root, "README.md"))
}

func ignoredFolder(folder string) bool {
	return slices.Contains([]string{".git", ".extras", "dist", "node_modules"}, path.Base(folder))
}

func TestLinksLeadSomewhere(t *testing.T) {
	link, readme := regexp.MustCompile(`\]\(([^):#]+)[)#]`), read(t, root, "README.md")
	for _, page := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(read(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), match[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
		if name := filepath.Base(page); name != "README.md" && !strings.Contains(readme, "(docs/"+name+")") {
			t.Errorf("the README does not link to %s", name)
		}
	}
}

// imports maps each package's folder to the folders that its code, tests apart, imports.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	graph := map[string][]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && ignoredFolder(name) {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		used := graph[path.Dir(name)]
		for _, spec := range file.Imports {
			if folder, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "example.com/bestmove/"); ours && !strings.HasSuffix(name, "_test.go") {
				used = append(used, folder)
			}
		}
		graph[path.Dir(name)] = used
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

func TestFoldersMatchTheArchitecture(t *testing.T) {
	var listed []string
	for _, row := range regexp.MustCompile("(?m)^\\| `((?:cmd|internal|solve|yahtzee)[a-z/]*)` \\|").FindAllStringSubmatch(read(t, root, "docs", "architecture.md"), -1) {
		listed = append(listed, row[1])
	}
	graph := imports(t)
	for _, folder := range listed {
		if _, exists := graph[folder]; !exists {
			t.Errorf("%s is listed, but is no package", folder)
		}
	}
	for folder, used := range graph {
		place := slices.Index(listed, folder)
		if place < 0 {
			t.Errorf("%s is not listed", folder)
		}
		for _, other := range used {
			if slices.Index(listed, other) < place {
				t.Errorf("%s imports %s, which is not listed below it", folder, other)
			}
		}
	}
}
