#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace demo
{

struct GlibDeleter
{
	void operator()(GdkPixbuf* pixbuf) const
	{
		g_object_unref(pixbuf);
	}

	void operator()(GError* error) const
	{
		g_error_free(error);
	}
};

using Pixbuf = std::unique_ptr<GdkPixbuf, GlibDeleter>;

/// Frees an error that a gdk-pixbuf call has set, and throws "cannot <action>: <its reason>".
inline void ThrowIfSet(GError* error, const std::string& action)
{
	if (const std::unique_ptr<GError, GlibDeleter> owned{error})
	{
		// Some loaders end their message with a line break.
		throw std::runtime_error("cannot " + action + ": " + g_strchomp(owned->message));
	}
}

/// Takes a new pixbuf. The calls that report no error give null when memory runs out.
inline Pixbuf Own(GdkPixbuf* created, const std::string& action)
{
	if (created == nullptr)
	{
		throw std::runtime_error("cannot " + action + ": out of memory");
	}
	return Pixbuf(created);
}

} // namespace demo
